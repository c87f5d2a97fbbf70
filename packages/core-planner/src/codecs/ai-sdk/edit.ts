import type { AssistantContent, ModelMessage, ToolContent, ToolResultPart, UserContent } from "ai";
import type { Edit } from "../../codec.ts";
import { type BlockKind, editBlocks, withBlocks } from "../shared/blocks.ts";
import type { Block } from "./blocks.ts";
import { needsItsReasoning, withoutItemId } from "./item-ids.ts";

type UserBlock = Exclude<UserContent, string>[number];
type ReplyBlock = Exclude<AssistantContent, string>[number];
type ToolBlock = ToolContent[number];

export function edit(message: ModelMessage, changes: Edit): ModelMessage | undefined {
	if (typeof message.content === "string") return message;
	switch (message.role) {
		case "user":
			return withBlocks(message, editBlocks(message.content, changes, { kindOf, withText: stubAttachment }));
		case "assistant":
			return withBlocks(message, editReply(message.content, changes));
		case "tool":
			return withBlocks(message, editBlocks(message.content, changes, { kindOf, withText: stubResult }));
		default:
			return message;
	}
}

function editReply(blocks: readonly ReplyBlock[], { dropReasoning, dropTools }: Edit): ReplyBlock[] | undefined {
	const changes = { dropTools, dropReasoning: dropReasoning && (dropTools || !needsItsReasoning(blocks)) };
	const kept = editBlocks(blocks, changes, { kindOf, withText: (block) => block });
	return changes.dropReasoning ? kept?.map(withoutItemId) : kept;
}

function kindOf(block: Block): BlockKind {
	switch (block.type) {
		case "reasoning":
		case "reasoning-file":
			return "reasoning";
		case "tool-call":
		case "tool-result":
		case "tool-approval-request":
		case "tool-approval-response":
			return "tool";
		case "text":
			return block.text.trim() ? "other" : "blank";
		default:
			return "other";
	}
}

function stubAttachment({ providerOptions }: UserBlock, text: string): UserBlock {
	return { type: "text", text, ...(providerOptions && { providerOptions }) };
}

function stubResult(block: ToolBlock, text: string): ToolBlock {
	return block.type === "tool-result" ? { ...block, output: stubOutput(block.output, text) } : block;
}

function stubOutput(output: ToolResultPart["output"], text: string): ToolResultPart["output"] {
	if (output.type === "execution-denied") return { ...output, reason: text };
	return { ...output, type: output.type.startsWith("error") ? "error-text" : "text", value: text };
}
