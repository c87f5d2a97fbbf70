import type { Block } from "./wire.ts";

/** The first breach of a rule that all three protocols share. */
export function findConversationFault(blocks: readonly Block[]): string | undefined {
	if (blocks.find(({ role }) => role !== "system")?.role !== "user") return "The first message must use the user role";
	if (blocks.some(({ text, kind }) => !text.isWellFormed() || (kind === "call" && hasEscapedLoneSurrogate(text)))) {
		return "The request body is not valid JSON: no low surrogate in string";
	}
	return findBrokenPair(blocks);
}

/** `JSON.stringify` escapes a surrogate only where it stands alone. */
function hasEscapedLoneSurrogate(json: string): boolean {
	const withoutPairs = json.replace(/\\\\|\\ud[89ab]..\\ud[c-f]../gi, "");
	return /\\ud[89a-f]/i.test(withoutPairs);
}

function findBrokenPair(blocks: readonly Block[]): string | undefined {
	const open = new Set<string | undefined>();
	const unanswered = (): string => `Calls were found without results immediately after: ${[...open].join(", ")}`;
	let previous: Block | undefined;
	for (const block of blocks) {
		if (block.kind === "result") {
			if (!open.delete(block.callId)) return `Result ${block.callId} has no call in the previous message`;
		} else if (open.size > 0 && (block.role !== "assistant" || previous?.role !== "assistant")) {
			return unanswered();
		}
		if (block.kind === "call") open.add(block.callId);
		previous = block;
	}
	return open.size > 0 ? unanswered() : undefined;
}

/** DeepSeek and Kimi want the field on each message with calls; an empty string will do. */
export function findMissingReasoningContent(blocks: readonly Block[]): string | undefined {
	let hasReasoning = false;
	for (const { role, kind, callId } of blocks) {
		if (role !== "assistant") hasReasoning = false;
		if (kind === "reasoning") hasReasoning = true;
		if (kind === "call" && !hasReasoning) {
			return `thinking is enabled but reasoning_content is missing in the assistant message with call ${callId}`;
		}
	}
	return undefined;
}
