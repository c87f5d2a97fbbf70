import type { Action, Message, Part } from "../message.ts";
import { estimateTokens, IMAGE_TOKENS } from "../text/estimate-tokens.ts";
import { inferAction } from "./infer-action.ts";
import { forEachValue } from "./input-text.ts";
import type { Entry, Piece } from "./model.ts";

const NO_ACTION: Action = { kind: "other" };
/** What providers wrap around a block. */
const FRAME_TOKENS = { tool: 20, text: 4 };
/** Providers limit the number of images too, so a small one is charged as if it had this size. */
const LEAST_IMAGE_BYTES = 250_000;

/** Measures one message. Its place in the conversation is left for the index to fill in. */
export function readEntry(message: Message, key: string, fingerprint: number): Entry {
	const entry: Entry = {
		key,
		fingerprint,
		index: 0,
		stepsBefore: 0,
		role: message.role,
		tokens: 0,
		reasoningTokens: 0,
		hasReasoning: false,
		tokensBefore: 0,
		imageBytesBefore: 0,
		imageBytes: 0,
		lastingThrough: 0,
		time: message.time,
		usage: message.usage,
		pieces: [],
	};
	if (message.role === "hidden") return entry;
	for (const [index, part] of message.parts.entries()) {
		if (part.type === "reasoning") {
			entry.hasReasoning = true;
			entry.reasoningTokens += estimateTokens(part.text) + FRAME_TOKENS.text;
			continue;
		}
		const piece = readPiece(part, entry, index);
		entry.tokens += piece.tokens;
		if (message.role !== "fixed") entry.pieces.push(piece);
	}
	entry.tokens += entry.reasoningTokens;
	// An array that has grown holds room for more, which adds up over a long conversation.
	entry.pieces = entry.pieces.slice();
	return entry;
}

function readPiece(part: Exclude<Part, { type: "reasoning" }>, entry: Entry, index: number): Piece {
	const piece: Piece = {
		ref: index === 0 ? entry.key : `${entry.key}.${index}`,
		entry,
		part: index,
		step: 0,
		type: part.type,
		tool: "",
		action: NO_ACTION,
		callId: undefined,
		isError: false,
		tokens: part.type === "call" || part.type === "result" ? FRAME_TOKENS.tool : FRAME_TOKENS.text,
		chars: 0,
		images: 0,
		partner: undefined,
	};
	const measure = (text: string): void => {
		piece.tokens += estimateTokens(text);
		piece.chars += text.length;
	};
	if (part.type === "call") {
		piece.tool = part.tool;
		piece.callId = part.id;
		piece.action = part.action ?? inferAction(part.tool, part.input);
		forEachValue(part.input, (_key, value) => measure(value));
		return piece;
	}
	measure(part.text);
	if (part.type === "result") {
		piece.callId = part.callId;
		piece.isError = part.isError === true;
	} else if (part.type === "attachment") {
		piece.tool = part.label;
		piece.action = part.action ?? NO_ACTION;
	} else return piece;
	for (const image of part.images ?? []) {
		piece.images++;
		piece.tokens += IMAGE_TOKENS;
		entry.imageBytes += Math.max(image.data.length, LEAST_IMAGE_BYTES);
	}
	return piece;
}
