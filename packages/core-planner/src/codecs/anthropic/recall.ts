import type {
	DocumentBlockParam,
	ImageBlockParam,
	MessageParam,
	Tool,
	ToolResultBlockParam,
	ToolUseBlockParam,
} from "@anthropic-ai/sdk/resources/messages";
import type { Compactor } from "../../compactor.ts";
import type { Image } from "../../message.ts";
import { RECALL_TOOL } from "../../recall/recall.ts";
import { recallText } from "../shared/recall-text.ts";

const IMAGE_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"] as const;

export const anthropicRecallTool: Tool = {
	name: RECALL_TOOL.name,
	description: RECALL_TOOL.description,
	input_schema: RECALL_TOOL.parameters,
};

/** Answers a call of `anthropicRecallTool` from the whole history. */
export async function anthropicRecall(
	compactor: Compactor<MessageParam>,
	messages: readonly MessageParam[],
	call: ToolUseBlockParam,
): Promise<ToolResultBlockParam> {
	const recall = await compactor.recall(messages, call.input);
	const files = recall.images.flatMap(fileBlock);
	const text = recallText(recall, recall.images.length - files.length);
	return {
		type: "tool_result",
		tool_use_id: call.id,
		content: [{ type: "text", text }, ...files],
		is_error: recall.isError,
	};
}

function fileBlock({ data, mimeType }: Image): Array<ImageBlockParam | DocumentBlockParam> {
	if (mimeType === "application/pdf") {
		return [{ type: "document", source: { type: "base64", media_type: mimeType, data } }];
	}
	const imageType = IMAGE_TYPES.find((type) => type === mimeType);
	return imageType ? [{ type: "image", source: { type: "base64", media_type: imageType, data } }] : [];
}
