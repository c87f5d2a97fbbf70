// OpenAI Responses ties a reasoning item to the items after it, and refuses their ids once the reasoning is gone.
import type { Block } from "./blocks.ts";

/** Without its id, an item is sent by its content. The options are under `openai`, `azure` or a name of the user's. */
export function withoutItemId<B extends Block>(block: B): B {
	if (!hasItemId(block) || (block.type !== "text" && block.type !== "tool-call")) return block;
	const options = Object.entries(block.providerOptions ?? {}).map(([name, { itemId: _id, ...rest }]) => [name, rest]);
	return { ...block, providerOptions: Object.fromEntries(options) };
}

/** What a hosted tool did can only be sent by its id, so the reasoning before it has to stay. */
export function needsItsReasoning(blocks: readonly Block[]): boolean {
	return (
		blocks.some((block) => block.type === "tool-call" && block.providerExecuted) &&
		blocks.some((block) => block.type === "reasoning" && hasItemId(block))
	);
}

function hasItemId(block: Block): boolean {
	return "providerOptions" in block && Object.values(block.providerOptions ?? {}).some((options) => options.itemId);
}
