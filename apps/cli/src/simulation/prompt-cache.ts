import type { Usage } from "@compactkit/core-planner";
import { type Measured, tokensIn } from "./measured.ts";
import type { RecordedStep } from "./recording.ts";
import type { Tariff } from "./tariff.ts";

type Timing = Pick<RecordedStep, "time" | "tariff" | "wasCached">;

function isSame(a: Measured, b: Measured | undefined): boolean {
	return a === b || (a.tokens === b?.tokens && a.texts.every((text, index) => text === b.texts[index]));
}

/** A provider's cache of one conversation: it holds the previous request, for a while, for the model that had it. */
export class PromptCache {
	readonly #systemTokens: number;
	#last: { request: readonly Measured[]; time: number; tariff: Tariff } | undefined;

	constructor(systemTokens: number) {
		this.#systemTokens = systemTokens;
	}

	send(request: readonly Measured[], timing: Timing): Usage {
		const cacheRead = this.#read(request, timing);
		const fresh = this.#systemTokens + tokensIn(request) - cacheRead;
		this.#last = { request, time: timing.time, tariff: timing.tariff };
		return timing.tariff.prices.cacheWrite > 0
			? { input: 0, cacheRead, cacheWrite: fresh }
			: { input: fresh, cacheRead, cacheWrite: 0 };
	}

	#read(request: readonly Measured[], { time, tariff, wasCached }: Timing): number {
		const last = this.#last;
		if (last?.tariff !== tariff || tariff.prices.cacheRead === 0) return 0;
		if (time - last.time >= tariff.cacheLifeMs && !wasCached) return 0;
		const changed = last.request.findIndex((message, index) => !isSame(message, request[index]));
		if (changed < 0) return this.#systemTokens + tokensIn(last.request);
		const shared = last.request.slice(0, changed);
		// A cache with paid writes has entries only at the host's markers: after the system prompt, and at the end.
		const read = tariff.prices.cacheWrite > 0 ? shared.filter(({ view }) => view.role === "fixed") : shared;
		return this.#systemTokens + tokensIn(read);
	}
}
