import { stepsThrough } from "./conversation/anchor.ts";
import { type Conversation, endOfSteps, fixedTokens, tokensIn } from "./conversation/model.ts";
import type { Layout } from "./layout.ts";
import type { RequestInfo } from "./options.ts";
import type { Plan } from "./plan.ts";
import { DEFAULT_CACHE_LIFE_MS, observedCacheLife } from "./policy/cache-watch.ts";
import { requestLimit } from "./policy/model-info.ts";
import type { Situation } from "./policy/situation.ts";
import { calibrate, stepsBeforeSummary } from "./policy/sizing.ts";

const LATEST_TRIGGER = 0.85;
/** A host checks its threshold after the next reply and its results, which need room too. */
const HOST_MARGIN = 0.92;

/** A conversation with the plan in force laid over it. */
export interface State {
	conversation: Conversation;
	plan: Plan | undefined;
	layout: Layout;
	/** The number of steps that there were at the last pass. */
	seenSteps: number;
	/** The estimated size of what a prefix summary stands for and would otherwise have to stay. */
	summarisedTokens: number;
}

export function stateOf(conversation: Conversation, plan: Plan | undefined, layout: Layout): State {
	const prefix = plan?.fold?.summaries.find(({ kind }) => kind === "prefix");
	const end = endOfSteps(conversation, stepsThrough(conversation, prefix?.through));
	return {
		conversation,
		plan,
		layout,
		seenSteps: stepsThrough(conversation, plan?.seen),
		summarisedTokens: (conversation.entries[end - 1]?.lastingThrough ?? 0) - fixedTokens(conversation, end),
	};
}

/** Sizes up the next request, in time that does not grow with the conversation. */
export function assess(
	{ conversation, plan, layout, seenSteps, summarisedTokens }: State,
	info: RequestInfo,
): Situation {
	const { model, hostThreshold = Number.POSITIVE_INFINITY, overheadTokens = 0 } = info;
	const sizing = calibrate({
		conversation,
		freshFrom: Math.max(seenSteps, stepsBeforeSummary(conversation)),
		savedTokens: layout.savedTokens,
		prior: plan?.sizing ?? { scale: 1, overhead: overheadTokens },
		overheadTokens,
	});
	const real = (estimate: number): number => sizing.overhead + sizing.scale * estimate;
	const floor = real((conversation.entries.at(-1)?.lastingThrough ?? 0) - summarisedTokens);
	const ownCeiling = Math.min(model.window * LATEST_TRIGGER, requestLimit(model));
	// Where the host's line leaves no room to work in, there is no getting ahead of it.
	const hasRoom = hostThreshold * HOST_MARGIN - floor > (ownCeiling - floor) / 3;
	return {
		conversation,
		model,
		sizing,
		size: real(tokensIn(conversation, 0) - layout.savedTokens),
		floor,
		pinned: plan?.tokens.pinned ?? 0,
		ceiling: hasRoom ? Math.min(ownCeiling, hostThreshold * HOST_MARGIN) : ownCeiling,
		lastPass: plan && { size: plan.tokens.after, stepsSince: conversation.steps.length - seenSteps },
		isCold: () => isCold(conversation, plan, info),
	};
}

function isCold(conversation: Conversation, plan: Plan | undefined, { model, now, lastWarmed }: RequestInfo): boolean {
	const repliedAt = conversation.steps.at(-1)?.reply.time;
	if (now === undefined || repliedAt === undefined) return false;
	const life = model.cacheLifeMs ?? DEFAULT_CACHE_LIFE_MS;
	const usedAt = Math.max(repliedAt, plan?.time ?? 0);
	return (
		now - usedAt > life && now - usedAt > observedCacheLife(conversation, life) && now - (lastWarmed?.() ?? 0) > life
	);
}
