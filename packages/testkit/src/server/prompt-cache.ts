import { CACHE_LIFE_MS, type Usage } from "../model.ts";
import type { Prefix } from "./prefix-tree.ts";
import type { CacheMarker } from "./wire.ts";

const MIN_TOKENS = 1024;
const LONG_LIFE_MS = 60 * 60_000;
const LOOKBACK_BLOCKS = 20;
const AUTOMATIC_STEP_TOKENS = 128;

type PromptUsage = Omit<Usage, "output">;

export class PromptCache {
	readonly #entries = new Map<Prefix, { usedAt: number; lifeMs: number }>();

	/** Anthropic: entries exist only where a marker was, and each marker looks back over a few blocks. */
	useMarked(prefixes: Prefix[], markers: CacheMarker[], now: number): PromptUsage {
		const reach = markers.flatMap(({ at }) => prefixes.slice(Math.max(0, at - LOOKBACK_BLOCKS), at + 1));
		const cacheRead = this.#read(reach, now);
		let stored = cacheRead;
		for (const { at, isLong } of markers) {
			const prefix = prefixes[at];
			if (!prefix || prefix.tokens < MIN_TOKENS) continue;
			this.#entries.set(prefix, { usedAt: now, lifeMs: isLong ? LONG_LIFE_MS : CACHE_LIFE_MS });
			stored = Math.max(stored, prefix.tokens);
		}
		return { input: (prefixes.at(-1)?.tokens ?? 0) - stored, cacheRead, cacheWrite: stored - cacheRead };
	}

	/** OpenAI: every prefix is stored, at no charge. */
	useAutomatic(prefixes: Prefix[], now: number): PromptUsage {
		const hit = this.#read(prefixes, now);
		const cacheRead = hit - (hit % AUTOMATIC_STEP_TOKENS);
		for (const prefix of prefixes) {
			if (prefix.tokens >= MIN_TOKENS) this.#entries.set(prefix, { usedAt: now, lifeMs: CACHE_LIFE_MS });
		}
		return { input: (prefixes.at(-1)?.tokens ?? 0) - cacheRead, cacheRead, cacheWrite: 0 };
	}

	#read(candidates: Prefix[], now: number): number {
		let longest = 0;
		for (const prefix of candidates) {
			const entry = this.#entries.get(prefix);
			if (!entry || now - entry.usedAt > entry.lifeMs) continue;
			entry.usedAt = now;
			longest = Math.max(longest, prefix.tokens);
		}
		return longest;
	}
}
