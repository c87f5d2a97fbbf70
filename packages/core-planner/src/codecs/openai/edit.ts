import type {
	ChatCompletionAssistantMessageParam,
	ChatCompletionContentPart,
	ChatCompletionContentPartText,
	ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import type { Edit } from "../../codec.ts";
import { blocksOf } from "../shared/blocks.ts";
import type { ReasoningFields } from "./reasoning-fields.ts";

type Reply = ChatCompletionAssistantMessageParam & ReasoningFields;

export function edit(message: ChatCompletionMessageParam, changes: Edit): ChatCompletionMessageParam | undefined {
	const { outputs, dropTools } = changes;
	switch (message.role) {
		case "assistant":
			return editReply(message, changes);
		case "tool":
		case "function": {
			if (dropTools) return undefined;
			const text = outputs?.get(0);
			if (text === undefined) return message;
			if (message.role === "function" || !Array.isArray(message.content)) return { ...message, content: text };
			return { ...message, content: [stubBlock(text, message.content.at(-1))] };
		}
		case "user": {
			if (!outputs?.size) return message;
			const content = blocksOf(message.content).map((block, index) => {
				const text = outputs.get(index);
				return text === undefined ? block : stubBlock(text, block);
			});
			return { ...message, content };
		}
		default:
			return message;
	}
}

function stubBlock(text: string, replaced: ChatCompletionContentPart | undefined): ChatCompletionContentPartText {
	const marker = replaced?.prompt_cache_breakpoint;
	return { type: "text", text, ...(marker && { prompt_cache_breakpoint: marker }) };
}

function editReply(message: Reply, { dropReasoning, dropTools }: Edit): Reply | undefined {
	let reply = message;
	if (dropReasoning) {
		const { reasoning_content: _content, reasoning: _reasoning, reasoning_details: _details, ...rest } = reply;
		reply = rest;
	}
	if (dropTools) {
		const { tool_calls: _calls, function_call: _call, ...rest } = reply;
		reply = rest;
	}
	const hasContent = blocksOf(reply.content ?? "").some((block) => block.type !== "text" || block.text.trim());
	const isLeft = hasContent || reply.tool_calls?.length || reply.function_call || reply.refusal || reply.audio;
	return isLeft ? reply : undefined;
}
