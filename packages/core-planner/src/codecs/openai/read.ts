import type {
	ChatCompletionAssistantMessageParam,
	ChatCompletionContentPart,
	ChatCompletionContentPartRefusal,
	ChatCompletionMessageParam,
	ChatCompletionMessageToolCall,
} from "openai/resources/chat/completions";
import type { CallPart, Message, Part } from "../../message.ts";
import { blocksOf } from "../shared/blocks.ts";
import {
	attachment,
	binaryPayload,
	filePayload,
	fixedMessage,
	joinPayloads,
	opaquePayload,
	type Payload,
} from "../shared/payload.ts";
import type { ReasoningFields } from "./reasoning-fields.ts";

type Block = ChatCompletionContentPart | ChatCompletionContentPartRefusal;

export function read(message: ChatCompletionMessageParam): Message {
	switch (message.role) {
		case "user":
			return { role: "user", parts: blocksOf(message.content).map((block) => readBlock(block, "prompt")) };
		case "assistant":
			return { role: "assistant", parts: readReply(message) };
		case "tool":
		case "function": {
			const callId = message.role === "tool" ? message.tool_call_id : message.name;
			const payload = joinPayloads(blocksOf(message.content ?? "").map(payloadOf));
			return { role: "tool", parts: [{ type: "result", callId, ...payload }] };
		}
		default:
			return fixedMessage(message);
	}
}

export function readCall(call: ChatCompletionMessageToolCall): CallPart {
	const { id } = call;
	if (call.type === "custom") return { type: "call", id, tool: call.custom.name, input: call.custom.input };
	// A call of an unknown type has a result all the same.
	if (!call.function) return { type: "call", id, tool: call.type, input: call };
	return { type: "call", id, tool: call.function.name, input: parseArguments(call.function.arguments) };
}

function readReply(message: ChatCompletionAssistantMessageParam & ReasoningFields): Part[] {
	const { content, refusal, audio, tool_calls, function_call } = message;
	const reasoning = message.reasoning_content || message.reasoning || message.reasoning_details;
	const parts: Part[] = [];
	if (reasoning) {
		parts.push({ type: "reasoning", text: typeof reasoning === "string" ? reasoning : JSON.stringify(reasoning) });
	}
	if (content) parts.push(...blocksOf(content).map((block) => readBlock(block, "text")));
	if (refusal) parts.push({ type: "text", text: refusal });
	if (audio) parts.push(attachment("audio", opaquePayload({ id: audio.id })));
	if (function_call) parts.push(readCall({ type: "function", id: function_call.name, function: function_call }));
	return parts.concat(tool_calls?.map(readCall) ?? []);
}

function readBlock(block: Block, prose: "prompt" | "text"): Part {
	if (block.type === "text") return { type: prose, text: block.text };
	if (block.type === "refusal") return { type: prose, text: block.refusal };
	return attachment((block.type === "file" && block.file.filename) || block.type, payloadOf(block));
}

function payloadOf(block: Block): Payload {
	switch (block.type) {
		case "text":
			return { text: block.text };
		case "image_url":
			return filePayload(block.image_url.url);
		case "input_audio":
			return binaryPayload(block.input_audio.data, `audio/${block.input_audio.format}`);
		case "file":
			return block.file.file_data ? filePayload(block.file.file_data) : opaquePayload(block);
		default:
			return opaquePayload(block);
	}
}

/** Models do write broken JSON, and a reply can be cut off in the middle of it. */
function parseArguments(json: string): unknown {
	try {
		return JSON.parse(json);
	} catch {
		return json;
	}
}
