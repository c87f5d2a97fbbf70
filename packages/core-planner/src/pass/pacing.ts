import type { State } from "../assess.ts";
import { IMAGE_BYTES_LIMIT, imageBytesFrom } from "../ladder/tail.ts";
import { dueReason } from "../policy/due.ts";
import { requestLimit } from "../policy/model-info.ts";
import type { Policy } from "../policy/presets.ts";
import type { Situation } from "../policy/situation.ts";

/** After a pass that was not worth making, the next try waits until the request has grown by this factor. */
const RETRY_GROWTH = 1.1;

export function hasTooManyImages({ conversation, layout }: State): boolean {
	return imageBytesFrom(conversation, 0) - layout.savedImageBytes > IMAGE_BYTES_LIMIT;
}

/** Says when a pass is due, and keeps one that cannot help from being tried before every request. */
export class Pacing {
	readonly #policy: Policy;
	#stalled: { size: number; steps: number } | undefined;

	constructor(policy: Policy) {
		this.#policy = policy;
	}

	due(state: State, situation: Situation): "trigger" | "cold" | undefined {
		const { size, ceiling, model } = situation;
		const stalled = this.#stalled;
		if (hasTooManyImages(state)) return "trigger";
		if (!stalled || size > requestLimit(model)) return dueReason(this.#policy, situation);
		if (this.#policy.trigger === "growth" && size < ceiling) {
			const lastPass = { size: stalled.size, stepsSince: state.conversation.steps.length - stalled.steps };
			return dueReason(this.#policy, { ...situation, lastPass });
		}
		return size > stalled.size * RETRY_GROWTH ? dueReason(this.#policy, situation) : undefined;
	}

	/** Notes that a pass could not get the request below this size. */
	stall(size: number, steps: number): void {
		this.#stalled = { size, steps };
	}

	resume(): void {
		this.#stalled = undefined;
	}
}
