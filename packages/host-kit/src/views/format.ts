/** 950, 9.5k, 95k, 1.2M. */
export function formatTokens(tokens: number): string {
	if (tokens < 1000) return String(Math.round(tokens));
	if (tokens < 999_500) return `${(tokens / 1000).toFixed(tokens < 9950 ? 1 : 0)}k`;
	return `${(tokens / 1e6).toFixed(1)}M`;
}

export function formatDollars(dollars: number): string {
	return `${dollars <= -0.005 ? "-" : ""}$${Math.abs(dollars).toFixed(2)}`;
}
