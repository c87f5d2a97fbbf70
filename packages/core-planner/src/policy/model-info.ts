/** Prices of input tokens, in any one unit. A `cacheWrite` of zero means the ordinary input price. */
export interface Prices {
	input: number;
	cacheRead: number;
	cacheWrite: number;
	/** Dearer rates for whole requests above a size. */
	tiers?: ReadonlyArray<{ inputTokensAbove: number; input: number; cacheRead: number; cacheWrite: number }>;
}

/**
 * What a provider allows for old reasoning. `bound`: it is valid only after an unchanged prefix, so every pass removes
 * it all. `required`: a step with calls must keep it. `removable`: it may go once its turn is over.
 */
export type ReasoningRule = "bound" | "required" | "removable";

/** The model that a request is for. */
export interface ModelInfo {
	/** In tokens, the reply included. */
	window: number;
	/** Sets the default for `reasoning`. */
	id?: string;
	/** The longest reply, in tokens. */
	maxOutput?: number;
	/** Without prices, `auto` waits until the window is nearly full. */
	prices?: Prices;
	/** How long an unused cache entry lives. Default: five minutes. */
	cacheLifeMs?: number;
	reasoning?: ReasoningRule;
}

/** The first version of each family that binds reasoning to the prefix. */
const BOUND_FROM: Readonly<Record<string, number>> = {
	fable: 5.1,
	mythos: 5.1,
	opus: 5.5,
	sonnet: 5.5,
	haiku: 5.5,
	gpt: 6.2,
};
const FAMILY_AND_VERSION = /(fable|mythos|opus|sonnet|haiku|gpt)-(\d{1,2})(?:[.-](\d))?(?![\da-z])/;

export function reasoningRuleOf({ reasoning, id = "" }: ModelInfo): ReasoningRule {
	if (reasoning) return reasoning;
	const name = id.toLowerCase();
	if (/deepseek|kimi|moonshot/.test(name)) return "required";
	const [, family = "", major, minor = "0"] = FAMILY_AND_VERSION.exec(name) ?? [];
	return Number(`${major}.${minor}`) >= (BOUND_FROM[family] ?? Number.POSITIVE_INFINITY) ? "bound" : "removable";
}

/** The prices that hold for a request of this size, with the price of a write filled in. */
export function pricesAt(prices: Prices, tokens: number): Omit<Prices, "tiers"> {
	const passed = prices.tiers?.filter((tier) => tokens > tier.inputTokensAbove) ?? [];
	const { input, cacheRead, cacheWrite } =
		passed.sort((a, b) => a.inputTokensAbove - b.inputTokensAbove).at(-1) ?? prices;
	return { input, cacheRead: cacheRead || input, cacheWrite: cacheWrite || input };
}

/** The largest request that leaves room for a reply, and for the margin that hosts keep when they size it. */
export function requestLimit({ window, maxOutput = 16_384 }: ModelInfo): number {
	return window - Math.min(maxOutput, 16_384, window / 8) - Math.min(4096, window / 8);
}
