import type { Conversation } from "../conversation/model.ts";
import type { ModelInfo } from "./model-info.ts";
import type { Sizing } from "./sizing.ts";

/** What a policy goes by. Sizes are in the provider's tokens. */
export interface Situation {
	conversation: Conversation;
	model: ModelInfo;
	sizing: Sizing;
	/** The request as it would go out with no pass. */
	size: number;
	/** What no pass can free: the system prompt, the tools and the prompts. */
	floor: number;
	/** What the last pass spared on top of that. */
	pinned: number;
	/** A pass is due here under any preset. */
	ceiling: number;
	/** The request's size after the last pass, and the replies since. */
	lastPass: { size: number; stepsSince: number } | undefined;
	isCold(): boolean;
}

/** How deep a pass goes. */
export interface Goal {
	target: number;
	/** The newest steps are spared up to this size. */
	recentTokens: number;
	/** Makes the target a cap: the digest keeps only what has this many expected uses per token. */
	leastDensity?: number;
}

/** The provider has said that the request is larger than the window, so the scale is raised to match. */
export function overflowed(situation: Situation): Situation {
	const { size, sizing, model, floor } = situation;
	const factor = Math.min(3, Math.max(1, (model.window - sizing.overhead) / Math.max(1, size - sizing.overhead)));
	const raised = (tokens: number): number => sizing.overhead + (tokens - sizing.overhead) * factor;
	return {
		...situation,
		size: raised(size),
		floor: raised(floor),
		sizing: { ...sizing, scale: sizing.scale * factor },
	};
}
