import type { Status } from "@compactkit/core-planner";
import { formatTokens } from "./format.ts";

/** One line, which fits in 40 columns. */
export function widgetLine({ tokens, savedTokens, pendingSummaries }: Status): string | undefined {
	if (tokens === 0) return undefined;
	const parts = [`compactkit ${formatTokens(tokens)}`];
	if (savedTokens > 0) parts.push(`${formatTokens(savedTokens)} cut`);
	if (pendingSummaries > 0) parts.push(`summing ${pendingSummaries}`);
	return parts.join(" · ");
}
