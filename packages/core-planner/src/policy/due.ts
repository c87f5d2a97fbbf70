import { autoGoal, autoReason } from "./auto.ts";
import type { Policy, VerbatimPolicy } from "./presets.ts";
import type { Goal, Situation } from "./situation.ts";
import { totalOf } from "./sizing.ts";

const CHARS_PER_TOKEN = 4;

/** Why a pass is due before this request, if it is. */
export function dueReason(policy: Policy, situation: Situation): "trigger" | "cold" | undefined {
	const { size, ceiling, model } = situation;
	if (size >= ceiling) return "trigger";
	if (policy.trigger === "price") return autoReason(situation);
	const isDue =
		policy.trigger === "window"
			? size >= (model.window * policy.triggerPercent) / 100
			: isRescoreDue(policy, situation);
	return isDue ? "trigger" : undefined;
}

function isRescoreDue(policy: VerbatimPolicy, { size, sizing, lastPass, conversation }: Situation): boolean {
	const isLarge = ((size - sizing.overhead) / sizing.scale) * CHARS_PER_TOKEN >= policy.minChars;
	if (!isLarge) return false;
	if (!policy.sticky) {
		const usage = conversation.steps.at(-1)?.reply.usage;
		const isCached = usage && usage.cacheRead > 0 && usage.cacheRead >= totalOf(usage) * policy.cacheCeiling;
		return policy.cacheCeiling >= 1 || !isCached;
	}
	if (!lastPass || lastPass.stepsSince >= policy.maxRequestsBetweenRewrites) return true;
	return lastPass.stepsSince >= policy.minRequestsBetweenRewrites && size >= lastPass.size * (1 + policy.rewriteGrowth);
}

/** How deep a pass goes. Where the floor has eaten a preset's target, the agent still keeps something to work with. */
export function goalOf(policy: Policy, situation: Situation): Goal {
	if (policy.trigger !== "window") return autoGoal(situation);
	const { model, ceiling } = situation;
	const floor = situation.floor + situation.pinned;
	const target = (model.window * policy.targetPercent) / 100;
	const trigger = Math.min(ceiling, (model.window * policy.triggerPercent) / 100);
	const room = trigger > floor ? trigger - floor : Math.max(0, ceiling - floor) / 2;
	const mostFilled = Math.max(0.6, policy.targetPercent / policy.triggerPercent);
	const working = Math.min(Math.max(target - floor, target / 2), room * mostFilled);
	return { target: floor + working, recentTokens: policy.recentToolTokens };
}
