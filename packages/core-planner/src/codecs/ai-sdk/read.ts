import type { ModelMessage } from "ai";
import type { Message, Part, TextPart } from "../../message.ts";
import { blocksOf } from "../shared/blocks.ts";
import { attachment, fixedMessage, opaquePayload } from "../shared/payload.ts";
import type { Block } from "./blocks.ts";
import { blockPayload, outputPayload } from "./payloads.ts";

const PROSE = { user: "prompt", assistant: "text", tool: "text" } as const;

export function read(message: ModelMessage): Message {
	const { role } = message;
	if (role !== "user" && role !== "assistant" && role !== "tool") return fixedMessage(message);
	const prose = message.summary ? "summary" : PROSE[role];
	return { role, parts: blocksOf<Block>(message.content).flatMap((block) => readBlock(block, prose) ?? []) };
}

function readBlock(block: Block, prose: TextPart["type"]): Part | undefined {
	switch (block.type) {
		case "text":
			return { type: prose, text: block.text };
		case "reasoning":
			return { type: "reasoning", text: block.text };
		case "reasoning-file":
			return { type: "reasoning", text: "" };
		case "tool-call":
			return { type: "call", id: block.toolCallId, tool: block.toolName, input: block.input };
		case "tool-result": {
			const isError = ["error-text", "error-json", "execution-denied"].includes(block.output.type);
			return { type: "result", callId: block.toolCallId, isError, ...outputPayload(block.output) };
		}
		case "tool-approval-request":
			// It never reaches a model. Only assistant messages have it, and no edit addresses their parts by index.
			return undefined;
		case "tool-approval-response": {
			// As a result it belongs to the step that asked, and leaves with it.
			const { approvalId, approved, reason } = block;
			return { type: "result", callId: approvalId, ...opaquePayload({ approved, reason }) };
		}
		default:
			return attachment((block.type === "file" && block.filename) || block.type, blockPayload(block));
	}
}
