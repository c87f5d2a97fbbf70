import type { Message } from "./message.ts";

/** Joins the planner to one message format. No method may change the message that it is given. */
export interface Codec<M> {
	read(message: M): Message;
	/** Returns an edited copy, or `undefined` if nothing of the message is left. `time` is that of the pass. */
	edit(message: M, edit: Edit, time: number): M | undefined;
	/** Makes a user-role message that holds only this text. `time` is that of the pass, so it never drifts. */
	userMessage(text: string, time: number): M;
	/**
	 * An optional fast path: a number that differs between messages, changes when a message does, and is the same
	 * after the message has been saved and loaded. It is taken of every message on every request.
	 */
	fingerprint?(message: M): number;
}

/** The messages of one step get the same `drop` flags, so that both halves of a pair change together. */
export interface Edit {
	/**
	 * New text for results and attachments, by their index in `read(message).parts`. It replaces the part's text and
	 * images; the call's id and the error flag stay.
	 */
	outputs?: ReadonlyMap<number, string>;
	/** Remove all reasoning, and any provider ids that are only valid beside it. */
	dropReasoning?: boolean;
	/** Remove all calls and results. */
	dropTools?: boolean;
}
