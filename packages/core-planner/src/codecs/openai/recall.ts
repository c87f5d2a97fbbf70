import type {
	ChatCompletionFunctionTool,
	ChatCompletionMessageParam,
	ChatCompletionMessageToolCall,
	ChatCompletionToolMessageParam,
} from "openai/resources/chat/completions";
import type { Compactor } from "../../compactor.ts";
import { RECALL_TOOL } from "../../recall/recall.ts";
import { recallText } from "../shared/recall-text.ts";
import { readCall } from "./read.ts";

export const openaiRecallTool: ChatCompletionFunctionTool = { type: "function", function: RECALL_TOOL };

/** Answers a call of `openaiRecallTool` from the whole history. This API's tool results hold only text. */
export async function openaiRecall(
	compactor: Compactor<ChatCompletionMessageParam>,
	messages: readonly ChatCompletionMessageParam[],
	call: ChatCompletionMessageToolCall,
): Promise<ChatCompletionToolMessageParam> {
	const recall = await compactor.recall(messages, readCall(call).input);
	return { role: "tool", tool_call_id: call.id, content: recallText(recall, recall.images.length) };
}
