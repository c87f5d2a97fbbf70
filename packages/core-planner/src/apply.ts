import type { Codec } from "./codec.ts";
import { Indexer } from "./conversation/indexer.ts";
import { type Layout, layOut } from "./layout.ts";
import type { Plan } from "./plan.ts";

/** Builds the request that a layout describes. Messages that it leaves alone are the very objects that came in. */
export function applyLayout<M>(messages: readonly M[], layout: Layout, codec: Codec<M>, time: number): M[] {
	const request = layout.fixed.flatMap((index) => messages.slice(index, index + 1));
	// Only the messages that opened the conversation stay ahead of the digest.
	const leading = layout.fixed.filter((index, place) => index === place).length;
	if (layout.digest !== undefined) request.splice(leading, 0, codec.userMessage(layout.digest, time));
	let index = layout.foldEnd;
	for (const message of messages.slice(index)) {
		const edit = layout.edits.get(index);
		const sent = edit ? codec.edit(message, edit, time) : message;
		if (sent !== undefined && !layout.omitted.has(index)) request.push(sent);
		const notes = layout.notes.get(index++);
		if (notes) for (const note of notes) request.push(codec.userMessage(note, time));
	}
	return request;
}

/** Applies a plan to a conversation. It is pure: the same messages and plan give the same bytes, in any process. */
export function applyPlan<M>(messages: readonly M[], plan: Plan, codec: Codec<M>): M[] {
	return applyLayout(messages, layOut(new Indexer(codec).update(messages), plan), codec, plan.time);
}
