import type { Anchor } from "../plan.ts";
import type { Conversation } from "./model.ts";

/** Marks the end of the first `steps` steps. */
export function anchorAfter(conversation: Conversation, steps: number): Anchor | undefined {
	const reply = conversation.steps[steps - 1]?.reply;
	return reply && { key: reply.key, time: reply.time };
}

/** How many steps lie up to an anchor. If the host has edited or removed its reply, the reply's time stands in. */
export function stepsThrough({ entry, steps }: Conversation, anchor: Anchor | undefined): number {
	if (!anchor) return 0;
	const reply = entry(anchor.key);
	if (reply?.role === "assistant") return reply.stepsBefore + 1;
	const { time = Number.NEGATIVE_INFINITY } = anchor;
	return steps.findLastIndex((step) => step.reply.time !== undefined && step.reply.time <= time) + 1;
}
