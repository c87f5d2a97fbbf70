// When a pass pays. Every request rereads the whole context, and a pass rewrites what it keeps, so the trade is the
// one of the economic order quantity: carry the surplus until it has cost as much as getting rid of it.
import { endOfSteps, tokensIn } from "../conversation/model.ts";
import { isUncached } from "./cache-watch.ts";
import { type Prices, pricesAt } from "./model-info.ts";
import type { Goal, Situation } from "./situation.ts";

const T = (globalThis as any).T ?? {};
/** What an agent works with at one time, above the floor. More costs in proportion, and buys less and less sight. */
const WORKING_TOKENS = T.work ?? 26_000;
const RECENT_TOKENS = T.recent ?? 4000;
/** The agent loses a little at every pass, which the prices do not show. */
const PATIENCE = T.patience ?? 1.2;
const LEAST_SURPLUS = T.least ?? 4000;
const GROWTH_STEPS = 100;

function isPriced(prices: Prices | undefined): prices is Prices {
	return prices !== undefined && prices.input > 0;
}

export function autoGoal(situation: Situation): Goal {
	const { model, ceiling } = situation;
	const floor = situation.floor + situation.pinned;
	// Where tokens are free a pass costs only time, so it keeps more.
	const wanted = isPriced(model.prices) ? WORKING_TOKENS : Math.max(WORKING_TOKENS, model.window / 3);
	const working = Math.max(0, Math.min(wanted, (ceiling - floor) / 2));
	return { target: floor + working, recentTokens: (working * RECENT_TOKENS) / WORKING_TOKENS };
}

export function autoReason(situation: Situation): "trigger" | "cold" | undefined {
	const { conversation, model, size, sizing } = situation;
	const { steps } = conversation;
	const { target, recentTokens } = autoGoal(situation);
	// The newest step stays whole, however large.
	const newest = sizing.scale * tokensIn(conversation, endOfSteps(conversation, steps.length - 1));
	const kept = target + Math.max(0, newest - recentTokens);
	const surplus = size - kept;
	if (!isPriced(model.prices) || surplus < LEAST_SURPLUS) return undefined;
	if (situation.isCold()) return "cold";

	const now = pricesAt(model.prices, size);
	const after = pricesAt(model.prices, kept);
	const uncached = isUncached(conversation);
	const rewrite = uncached ? 0 : (after.cacheWrite - after.cacheRead) * (target - sizing.overhead);
	const savedPerRequest = uncached
		? now.input * size - after.input * kept
		: now.cacheRead * size - after.cacheRead * kept;

	// A conversation may be expected to last about as long again, and the pass must pay well within that.
	if (rewrite > (savedPerRequest * steps.length) / 2) return undefined;

	const watched = Math.min(steps.length, GROWTH_STEPS);
	const growth = (sizing.scale * tokensIn(conversation, steps.at(-watched)?.reply.index ?? 0)) / Math.max(1, watched);
	const breakEven = Math.sqrt(2 * growth * rewrite * after.cacheRead) * PATIENCE;
	return savedPerRequest >= breakEven && surplus >= kept / 4 ? "trigger" : undefined;
}
