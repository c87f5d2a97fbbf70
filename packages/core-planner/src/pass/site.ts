import type { State } from "../assess.ts";
import { type Piece, tokensIn } from "../conversation/model.ts";
import type { Ground } from "../ladder/draft.ts";
import { choosePins } from "../ladder/pins.ts";
import type { Plan } from "../plan.ts";
import { LEAST_DENSITY } from "../policy/auto.ts";
import { goalOf } from "../policy/due.ts";
import { reasoningRuleOf, requestLimit } from "../policy/model-info.ts";
import type { Policy } from "../policy/presets.ts";
import type { Situation } from "../policy/situation.ts";
import { type Bias, type Ranking, rank } from "../score/rank.ts";
import type { Scanner } from "../score/scan.ts";
import type { Order } from "./order.ts";
import { hasTooManyImages } from "./pacing.ts";

/** Pins may take this share of the room between the floor and the ceiling. */
const PIN_SHARE = 0.5;
/** After an overflow the estimate has proved too low, so the pass aims this far under the limit. */
const OVERFLOW_MARGIN = 0.7;
/** With no bar from the policy, a digest fills its budget, but not with what is all but useless. */
const ANY_USE = LEAST_DENSITY / 3;

/** The ground of one pass with its bounds, turned from the provider's tokens into estimates. */
export interface Site extends Ground {
	floor: number;
	pinned: number;
	target: number;
	recentTokens: number;
	ceiling: number;
	/** No request may be larger. */
	limit: number;
	/** Stubs alone will not do. */
	mustFold: boolean;
	/** They count if they are added before the first ranking. */
	biases: Bias[];
}

/** What all passes over one conversation share. */
export interface Equipment {
	policy: Policy;
	scanner: Scanner;
	recovery: Plan["recovery"];
	isKept(piece: Piece): boolean;
}

export function siteOf(
	{ policy, scanner, recovery, isKept }: Equipment,
	state: State,
	situation: Situation,
	order: Order,
): Site {
	const { conversation, plan, layout, seenSteps } = state;
	const { scale, overhead } = situation.sizing;
	const estimate = (tokens: number): number => Math.max(0, (tokens - overhead) / scale);
	const margin = order.reason === "overflow" ? OVERFLOW_MARGIN : 1;
	const ceiling = Math.min(situation.ceiling * margin, order.maxTokens ?? Number.POSITIVE_INFINITY);
	const limit = requestLimit(order.model);
	const floor = estimate(situation.floor);

	const pinRoom = (estimate(ceiling) - floor) * PIN_SHARE;
	const pins = choosePins({
		conversation,
		isKept,
		freshFrom: seenSteps,
		spillDirectory: recovery.directory,
		tokens: pinRoom,
	});
	const pinned = [...pins.values()].reduce((sum, tokens) => sum + tokens, 0);
	const goal = goalOf(policy, { ...situation, ceiling, pinned: pinned * scale });

	const stored = layout.foldedTokens + tokensIn(conversation, layout.foldEnd);
	const outgrowsStore = stored > estimate(order.storedLimit ?? Number.POSITIVE_INFINITY);
	const fold = layout.digest === undefined ? undefined : plan?.fold;
	const biases = order.steering ? [order.steering] : [];
	let ranking: Ranking | undefined;
	return {
		conversation,
		previous: { fold, foldedSteps: layout.foldedSteps, foldedTokens: layout.foldedTokens, cuts: plan?.cuts ?? [] },
		pins,
		reasoning: reasoningRuleOf(order.model),
		recovery,
		leastDensity: goal.leastDensity ?? ANY_USE,
		ranking: () => {
			ranking ??= rank(conversation, scanner, biases);
			return ranking;
		},
		floor,
		pinned,
		target: estimate(goal.target),
		recentTokens: Math.max(0, goal.recentTokens / scale),
		ceiling: estimate(ceiling),
		// The margin gives way to the prompts, which have to fit in any case.
		limit: estimate(Math.max(limit * margin, Math.min(limit, situation.floor * 1.2))),
		// A target that is only a cap says nothing about when stubs are enough.
		mustFold:
			order.fold ||
			order.steering !== undefined ||
			outgrowsStore ||
			hasTooManyImages(state) ||
			fold?.verbatim ||
			goal.leastDensity !== undefined,
		biases,
	};
}
