import type { ContentBlockParam, MessageParam, ToolResultBlockParam } from "@anthropic-ai/sdk/resources/messages";
import type { Message, Part } from "../../message.ts";
import { blocksOf } from "../shared/blocks.ts";
import {
	attachment,
	binaryPayload,
	fixedMessage,
	joinPayloads,
	opaquePayload,
	type Payload,
} from "../shared/payload.ts";
import { isCall, isResult } from "./tool-blocks.ts";

type Block = ContentBlockParam | Exclude<ToolResultBlockParam["content"], string | undefined>[number];

export function read(message: MessageParam): Message {
	if (message.role !== "user" && message.role !== "assistant") return fixedMessage(message);
	const prose = message.role === "user" ? "prompt" : "text";
	return { role: message.role, parts: blocksOf(message.content).map((block) => readBlock(block, prose)) };
}

function readBlock(block: ContentBlockParam, prose: "prompt" | "text"): Part {
	if (isCall(block)) return { type: "call", id: block.id, tool: block.name, input: block.input };
	if (block.type === "tool_result") {
		return { type: "result", callId: block.tool_use_id, isError: block.is_error, ...contentPayload(block.content) };
	}
	if (isResult(block)) return { type: "result", callId: block.tool_use_id, ...serverPayload(block) };
	switch (block.type) {
		case "text":
			return { type: prose, text: block.text };
		case "thinking":
			// Where the text is omitted, the signature is the only sign of its size.
			return { type: "reasoning", text: block.thinking || block.signature };
		case "redacted_thinking":
			return { type: "reasoning", text: block.data };
		default:
			return attachment(("title" in block && block.title) || block.type, payloadOf(block));
	}
}

function contentPayload(content: string | readonly Block[] | undefined): Payload {
	return joinPayloads(blocksOf(content ?? "").map(payloadOf));
}

/** A fetched page can be a PDF. */
function serverPayload(block: ContentBlockParam): Payload {
	if (block.type !== "web_fetch_tool_result" || block.content.type !== "web_fetch_result") return opaquePayload(block);
	return joinPayloads([{ text: block.content.url }, payloadOf(block.content.content)]);
}

function payloadOf(block: Block): Payload {
	if (block.type === "text") return { text: block.text };
	if (block.type !== "image" && block.type !== "document") return opaquePayload(block);
	const { source } = block;
	const context = { text: (block.type === "document" && block.context) || "" };
	switch (source.type) {
		case "base64":
			return joinPayloads([context, binaryPayload(source.data, source.media_type)]);
		case "text":
			return joinPayloads([context, { text: source.data }]);
		case "content":
			return joinPayloads([context, contentPayload(source.content)]);
		default:
			return opaquePayload(block);
	}
}
