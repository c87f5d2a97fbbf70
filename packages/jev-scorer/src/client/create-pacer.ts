import { setTimeout as sleep } from "node:timers/promises";
import type { JevLimits } from "./options.ts";

/** A little over the server's second, as requests that leave a second apart can arrive closer. */
const PERIOD_MS = 1050;
const MARGIN = 1.05;

export interface Pacer {
	/** Resolves when a request of this estimated size fits in the rate limit. */
	admit(estimate: number, signal: AbortSignal): Promise<void>;
	/** Corrects later estimates by what a request was billed. */
	learn(estimate: number, billed: number): void;
}

export function createPacer({ tokensPerSecond, requestsPerSecond }: JevLimits): Pacer {
	let sent: { at: number; estimate: number }[] = [];
	const totals = { estimate: 0, billed: 0 };

	return {
		async admit(estimate, signal) {
			for (;;) {
				signal.throwIfAborted();
				const now = performance.now();
				sent = sent.filter(({ at }) => now - at < PERIOD_MS);
				const scale = totals.billed > 0 ? (MARGIN * totals.billed) / totals.estimate : 1;
				const tokens = scale * sent.reduce((sum, request) => sum + request.estimate, estimate);
				const [oldest] = sent;
				if (!oldest || (sent.length < requestsPerSecond && tokens <= tokensPerSecond)) {
					sent.push({ at: now, estimate });
					return;
				}
				await sleep(oldest.at + PERIOD_MS - now, undefined, { signal });
			}
		},
		learn(estimate, billed) {
			totals.estimate += estimate;
			totals.billed += billed;
		},
	};
}
