// When a pass pays. Every request rereads the whole context, and a pass rewrites what it keeps, so the trade is the
// one of the economic order quantity: carry the surplus until it has cost as much as getting rid of it.
import { endOfSteps, tokensIn } from "../conversation/model.ts";
import { isUncached } from "./cache-watch.ts";
import { type Prices, pricesAt } from "./model-info.ts";
import type { Goal, Situation } from "./situation.ts";

/** The expected uses per token at which keeping text is worth its price. This one number trades the bill for sight. */
export const LEAST_DENSITY = 1.8e-4;
/** What a pass keeps above the floor: at most, at least, and as guessed before the first. */
const WORKING_TOKENS = { most: 56_000, least: 8000, first: 20_000 };
const RECENT_TOKENS = 4000;
/**
 * The surplus is not all waste, and the more an agent reaches back, the less of it is. So it is carried longer than
 * the prices alone would say: twice as long where a pass keeps this much.
 */
const PATIENCE_TOKENS = 30_000;
const LEAST_SURPLUS = 4000;
const GROWTH_STEPS = 100;

function isPriced(prices: Prices | undefined): prices is Prices {
	return prices !== undefined && prices.input > 0;
}

export function autoGoal({ model, ceiling, floor, pinned }: Situation): Goal {
	const { prices, window } = model;
	// Above a tier's line every token costs more, so a pass has to end well under it.
	const tier = prices?.tiers
		?.map((each) => each.inputTokensAbove)
		.filter((line) => line > floor + pinned + WORKING_TOKENS.first);
	const room = Math.max(0, Math.min(ceiling, ...(tier ?? [])) - floor - pinned) / 2;
	// Where tokens are free a pass costs only time, so it fills a third of the window.
	const working = Math.min(room, isPriced(prices) ? WORKING_TOKENS.most : window / 3);
	return {
		target: floor + pinned + working,
		recentTokens: isPriced(prices) ? Math.min(working / 4, RECENT_TOKENS) : working / 3,
		leastDensity: isPriced(prices) ? LEAST_DENSITY : undefined,
	};
}

export function autoReason(situation: Situation): "trigger" | "cold" | undefined {
	const { conversation, model, size, sizing, lastPass } = situation;
	const { target, recentTokens } = autoGoal(situation);
	const floor = situation.floor + situation.pinned;
	// How much is worth keeping is known only after scoring. The last pass is the best guess.
	const likely = Math.min(
		target,
		Math.max(floor + WORKING_TOKENS.least, lastPass?.size ?? floor + WORKING_TOKENS.first),
	);
	// The newest step stays whole, however large.
	const newest = sizing.scale * tokensIn(conversation, endOfSteps(conversation, conversation.steps.length - 1));
	const kept = likely + Math.max(0, newest - recentTokens);
	if (!isPriced(model.prices) || size - kept < LEAST_SURPLUS) return undefined;
	if (situation.isCold()) return "cold";
	return pays(situation, kept) ? "trigger" : undefined;
}

/** Whether cutting a warm context down to `kept` pays now. */
function pays({ conversation, model: { prices }, size, sizing, floor }: Situation, kept: number): boolean {
	if (!prices || size - kept < kept / 4) return false;
	if (isUncached(conversation)) return true;
	const after = pricesAt(prices, kept);
	const rewrite = (after.cacheWrite - after.cacheRead) * (kept - sizing.overhead);
	const savedPerRequest = pricesAt(prices, size).cacheRead * size - after.cacheRead * kept;

	// A conversation may be expected to last about as long again, and the pass must pay well within that.
	const { steps } = conversation;
	if (rewrite > (savedPerRequest * steps.length) / 2) return false;

	const watched = Math.min(steps.length, GROWTH_STEPS);
	const growth = (sizing.scale * tokensIn(conversation, steps.at(-watched)?.reply.index ?? 0)) / Math.max(1, watched);
	const patience = 1 + Math.min(kept - floor, WORKING_TOKENS.most) / PATIENCE_TOKENS;
	return savedPerRequest >= Math.sqrt(2 * growth * rewrite * after.cacheRead) * patience;
}
