import { type Conversation, type Entry, tokensIn } from "../conversation/model.ts";
import type { Usage } from "../message.ts";
import type { Plan } from "../plan.ts";

/** How much measured growth it takes to outweigh the scale known so far. */
const PRIOR_TOKENS = 4000;
const SCALE = { least: 0.7, most: 3 };
/** Usage this far under the estimate describes some other request, such as one that was pruned before a resume. */
const LEAST_PLAUSIBLE = 0.3;
/** The system prompt and tools are taken to have grown by this factor at most. */
const OVERHEAD_GROWTH = 2;

export type Sizing = Plan["sizing"];

export function totalOf({ input, cacheRead, cacheWrite }: Usage): number {
	return input + cacheRead + cacheWrite;
}

interface Evidence {
	conversation: Conversation;
	/** Replies before this step answered requests of another shape. */
	freshFrom: number;
	savedTokens: number;
	prior: Sizing;
	/** The caller's own estimate of the overhead. */
	overheadTokens: number;
}

/** Fits the estimate to the provider's own figures, so that the last fresh one is met exactly. */
export function calibrate({ conversation, freshFrom, savedTokens, prior, overheadTokens }: Evidence): Sizing {
	const estimateFor = (reply: Entry): number => reply.tokensBefore - savedTokens;
	const measured = (reply: Entry): number => (reply.usage ? totalOf(reply.usage) : 0);
	const isUsable = ({ reply }: { reply: Entry }): boolean =>
		measured(reply) > Math.max(0, estimateFor(reply) * LEAST_PLAUSIBLE);
	// The newest replies say most about the model and the tools in use now.
	const fresh = conversation.steps.slice(Math.max(freshFrom, conversation.steps.length - 30));
	const first = fresh.find(isUsable)?.reply;
	const last = fresh.findLast(isUsable)?.reply;
	if (!first || !last) return prior;
	const grown = tokensIn(conversation, first.index, last.index);
	const slope = (prior.scale * PRIOR_TOKENS + measured(last) - measured(first)) / (PRIOR_TOKENS + grown);
	// A jump in usage, as at a change of tokenizer, bends the slope, and would pass much of a long history off as
	// overhead. The very first request held all of that.
	const opening = (conversation.steps[0] && measured(conversation.steps[0].reply)) || Number.POSITIVE_INFINITY;
	const mostOverhead = Math.max(opening, overheadTokens) * OVERHEAD_GROWTH;
	const leastSlope = (measured(last) - mostOverhead) / Math.max(1, estimateFor(last));
	const plausible = Math.min(SCALE.most, Math.max(SCALE.least, slope, leastSlope));
	const scale = Math.min(plausible, measured(last) / Math.max(1, estimateFor(last)));
	return { scale, overhead: Math.max(0, measured(last) - scale * estimateFor(last)) };
}

/** A host's own compaction leaves replies in place whose usage describes the history that it removed. */
export function stepsBeforeSummary({ entries, steps }: Conversation): number {
	const opening = entries.slice(0, steps[0]?.reply.index);
	const time = opening.find((entry) => entry.pieces[0]?.type === "summary")?.time;
	if (time === undefined) return 0;
	const after = steps.findIndex(({ reply }) => (reply.time ?? time) >= time);
	return after < 0 ? steps.length : after;
}
