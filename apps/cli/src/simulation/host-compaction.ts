// What a host does by itself at its threshold: a model sums up all but the newest messages.
import { estimateTokens } from "@compactkit/core-planner";
import { dollars, type MadeMessage } from "@compactkit/host-kit/sessions";
import { namesIn } from "./hindsight.ts";
import { type Measured, measure, textsOf } from "./measured.ts";
import type { RecordedStep, Recording } from "./recording.ts";

/** These two are pi's defaults: what stays as it is, and how much of each result the summariser is shown. */
const KEPT_TOKENS = 20_000;
const RESULT_CHARS = 2000;
const SUMMARY_CHARS = 6000;

export interface HostCompaction {
	history: Measured[];
	/** Dollars for the summary. */
	bill: number;
}

/** The tail starts at a prompt or a reply, and holds the newest one whatever its size. */
function tailStart(messages: readonly Measured[], budget: number): number {
	let start = messages.length;
	let tokens = 0;
	for (const [back, message] of messages.toReversed().entries()) {
		tokens += message.tokens;
		if (tokens > budget && start < messages.length) break;
		if (message.view.role === "user" || message.view.role === "assistant") start = messages.length - 1 - back;
	}
	return start;
}

/** Gives `undefined` where there is nothing to sum up. */
export function compactAsHost(
	messages: readonly Measured[],
	{ host, window }: Recording,
	{ time, tariff: { prices } }: RecordedStep,
): HostCompaction | undefined {
	const start = tailStart(messages, Math.min(KEPT_TOKENS, window / 4));
	const old = messages.slice(0, start);
	const parts = old.flatMap(({ view }) => (view.role === "fixed" ? [] : view.parts));
	if (parts.every(({ type }) => type === "summary")) return undefined;
	const shown = parts
		.flatMap((part) => (part.type === "result" ? part.text.slice(0, RESULT_CHARS) : textsOf(part)))
		.join("\n");
	// No model runs, so the summary is the best that one of its length could be: the names that were used last.
	const summary = [...new Set(namesIn(shown).reverse())].join(" ").slice(0, Math.min(SUMMARY_CHARS, window / 8));
	const message: MadeMessage = { role: "compactionSummary", summary, tokensBefore: 0, timestamp: time };
	const input = dollars(prices, { input: estimateTokens(shown), cacheRead: 0, cacheWrite: 0 });
	return {
		history: old
			.filter(({ view }) => view.role === "fixed")
			.concat(measure(host.codec, message), messages.slice(start)),
		bill: input + (estimateTokens(summary) * prices.output) / 1e6,
	};
}
