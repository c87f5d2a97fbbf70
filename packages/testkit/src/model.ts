/** Dollars per million tokens. A `cacheWrite` of 0 means the input price. */
export interface Prices {
	input: number;
	output: number;
	cacheRead: number;
	cacheWrite: number;
}

export interface Usage {
	/** Prompt tokens that were neither read from the cache nor written to it. */
	input: number;
	output: number;
	cacheRead: number;
	cacheWrite: number;
}

export const PROVIDER = "loopback";
export const DEFAULT_MODEL = "scripted";
export const DEFAULT_PRICES: Prices = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };
export const DEFAULT_WINDOW = 200_000;
export const CACHE_LIFE_MS = 5 * 60_000;
export const IMAGE_TOKENS = 1200;

/** In dollars. */
export function costOf(usage: Usage, prices: Prices): Usage & { total: number } {
	const input = (usage.input * prices.input) / 1e6;
	const output = (usage.output * prices.output) / 1e6;
	const cacheRead = (usage.cacheRead * prices.cacheRead) / 1e6;
	const cacheWrite = (usage.cacheWrite * (prices.cacheWrite || prices.input)) / 1e6;
	return { input, output, cacheRead, cacheWrite, total: input + output + cacheRead + cacheWrite };
}

export function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
	return input + cacheRead + cacheWrite;
}
