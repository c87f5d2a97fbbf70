import type { State } from "../assess.ts";
import type { Draft } from "../ladder/draft.ts";
import { requestLimit } from "../policy/model-info.ts";
import type { Policy } from "../policy/presets.ts";
import type { Situation } from "../policy/situation.ts";
import type { Order } from "./order.ts";
import { hasTooManyImages } from "./pacing.ts";

/** A pass must free this share of the request, because it costs a rewrite of the rest. */
const LEAST_GAIN = 0.1;

export function isWorthMaking(
	draft: Draft,
	policy: Policy,
	state: State,
	{ size, sizing }: Situation,
	order: Order,
): boolean {
	if (order.fold) return draft.foldedSteps > 0;
	const before = new Map(state.plan?.cuts.map(({ ref, chars }) => [ref, chars]));
	const cutsMore = [...draft.cuts].some(([{ ref }, { chars }]) => before.get(ref) !== chars);
	if (policy.trigger === "growth" && !cutsMore) return false;
	if (hasTooManyImages(state) && (cutsMore || draft.foldedSteps > state.layout.foldedSteps)) return true;
	// Steering changes what is kept, which need not make the request any smaller.
	if (order.instructions && draft.foldedSteps > 0) return true;
	const gain = size - (sizing.overhead + sizing.scale * draft.tokens);
	const isScoredEachTime = policy.trigger === "growth" && !policy.sticky;
	const takesAnyGain = isScoredEachTime || order.reason === "cold" || size > requestLimit(order.model);
	return gain > (takesAnyGain ? 0 : size * LEAST_GAIN);
}
