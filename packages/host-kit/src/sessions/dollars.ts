import { type Prices, pricesAt, type Usage } from "@compactkit/core-planner";

/** What a request costs at prices per million tokens. */
export function dollars(prices: Prices, { input, cacheRead, cacheWrite }: Usage): number {
	const rate = pricesAt(prices, input + cacheRead + cacheWrite);
	return (input * rate.input + cacheRead * rate.cacheRead + cacheWrite * rate.cacheWrite) / 1e6;
}
