import type { ContentBlockParam, MessageParam } from "@anthropic-ai/sdk/resources/messages";
import type { Edit } from "../../codec.ts";
import { type BlockKind, editBlocks, withBlocks } from "../shared/blocks.ts";
import { isCall, isResult } from "./tool-blocks.ts";

export function edit(message: MessageParam, changes: Edit): MessageParam | undefined {
	if (message.role === "system" || typeof message.content === "string") return message;
	return withBlocks(message, editBlocks(message.content, changes, { kindOf, withText }));
}

function kindOf(block: ContentBlockParam): BlockKind {
	if (block.type === "thinking" || block.type === "redacted_thinking") return "reasoning";
	if (block.type === "text") return block.text.trim() ? "other" : "blank";
	return isCall(block) || isResult(block) ? "tool" : "other";
}

function withText(block: ContentBlockParam, text: string): ContentBlockParam {
	if (block.type === "tool_result") return { ...block, content: text };
	const marker = "cache_control" in block && block.cache_control;
	return { type: "text", text, ...(marker && { cache_control: marker }) };
}
