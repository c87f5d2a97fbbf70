import { oneLine } from "../text/clip.ts";
import { forEachValue } from "./input-text.ts";
import type { Conversation, Piece } from "./model.ts";

const SUBJECT_KEYS = ["command", "pattern", "query", "description", "url"];

/** What a call was about: its command, its pattern, its path, or failing those its first text. */
export function subjectOf(conversation: Conversation, call: Piece, chars: number): string {
	const { kind, path } = call.action;
	if (path !== undefined && kind !== "search") return oneLine(path, 300);
	const part = conversation.part(call);
	const values = new Map<string, string>();
	forEachValue(
		part.type === "call" ? part.input : undefined,
		(key, value) => values.has(key) || values.set(key, value),
	);
	const key = SUBJECT_KEYS.find((candidate) => values.has(candidate));
	return oneLine((key ? values.get(key) : values.values().next().value) ?? "", chars);
}

/** One line that tells a reader which piece this is. */
export function labelOf(conversation: Conversation, piece: Piece): string {
	const call = piece.type === "call" ? piece : piece.partner;
	if (call) return `${oneLine(call.tool, 64)} ${subjectOf(conversation, call, 80)}`;
	if (piece.type === "attachment") return oneLine(piece.tool, 120);
	return { prompt: "user", text: "assistant", summary: "earlier summary", result: "tool", call: "tool" }[piece.type];
}
