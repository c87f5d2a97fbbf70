// The planner's index of a conversation. It holds sizes and links but no text, so it costs far less than a copy.
import type { Action, Message, Part, Usage } from "../message.ts";

/** One message. */
export interface Entry {
	/** Short, unique in the conversation, and the same after a resume. It changes when the message does. */
	key: string;
	fingerprint: number;
	index: number;
	/** How many replies come before it. */
	stepsBefore: number;
	role: Message["role"];
	tokens: number;
	reasoningTokens: number;
	hasReasoning: boolean;
	/** Running totals over all earlier messages. */
	tokensBefore: number;
	imageBytesBefore: number;
	imageBytes: number;
	/** Running total, this message included, of what no pass can free: prompts, summaries and fixed messages. */
	lastingThrough: number;
	time: number | undefined;
	usage: Usage | undefined;
	pieces: Piece[];
}

/** One part of a message, other than reasoning. */
export interface Piece {
	/** What `recall` takes. */
	ref: string;
	entry: Entry;
	/** Its index among the message's parts. */
	part: number;
	/** The step that it belongs to. A prompt belongs to the step that answers it. */
	step: number;
	type: Exclude<Part["type"], "reasoning">;
	/** The name of the tool, or the attachment's label. */
	tool: string;
	action: Action;
	callId: string | undefined;
	isError: boolean;
	tokens: number;
	chars: number;
	images: number;
	/** A call's result, or a result's call. */
	partner: Piece | undefined;
}

/** One assistant message with its results. Conversations are only ever cut at a step's end. */
export interface Step {
	reply: Entry;
	/** The index of the first message after the step. */
	end: number;
}

/** An index together with the messages that it was made from. Valid until the index is next updated. */
export interface Conversation {
	entries: readonly Entry[];
	steps: readonly Step[];
	/** Changes whenever a message that was indexed is changed or removed, but not when messages are added. */
	revision: number;
	entry(key: string): Entry | undefined;
	piece(ref: string): Piece | undefined;
	part(piece: Piece): Part;
	text(piece: Piece): string;
}

/** The key of the message that a ref points into. */
export function keyOf(ref: string): string {
	const dot = ref.indexOf(".");
	return dot < 0 ? ref : ref.slice(0, dot);
}

/** Whether the piece is the user's own words. */
export function isPrompt(piece: Piece): boolean {
	return piece.type === "prompt" || (piece.type === "result" && piece.action.kind === "ask");
}

/** Whether the piece is kept word for word. */
export function isLasting(piece: Piece): boolean {
	return isPrompt(piece) || piece.type === "summary";
}

/** Whether the piece is something that a stub can stand for. */
export function isOutput(piece: Piece): boolean {
	return (
		(piece.type === "result" || piece.type === "attachment") && !isPrompt(piece) && piece.entry.role !== "assistant"
	);
}

/** The pieces of the messages from `start` up to `end`. */
export function piecesIn({ entries }: Conversation, start: number, end: number = entries.length): Piece[] {
	const pieces: Piece[] = [];
	for (const entry of entries.slice(start, Math.max(start, end))) pieces.push(...entry.pieces);
	return pieces;
}

/** The estimated size of the messages from `start` up to `end`. */
export function tokensIn({ entries }: Conversation, start: number, end: number = entries.length): number {
	const last = entries[end - 1];
	const first = entries[start];
	return last && first && start < end ? last.tokensBefore + last.tokens - first.tokensBefore : 0;
}

/** The index of the first message after the first `steps` steps. */
export function endOfSteps(conversation: Conversation, steps: number): number {
	return conversation.steps[steps - 1]?.end ?? 0;
}

/** The index of the first message that the model has not answered yet. */
export function firstUnanswered({ steps }: Conversation): number {
	return (steps.at(-1)?.reply.index ?? -1) + 1;
}

export function tokensOf(items: ReadonlyArray<{ tokens: number }>): number {
	return items.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The estimated size of the `fixed` messages before `end`. */
export function fixedTokens({ entries }: Conversation, end: number = entries.length): number {
	return tokensOf(entries.filter(({ role, index }) => role === "fixed" && index < end));
}
