import { setImmediate } from "node:timers/promises";
import type { Summarizer } from "@compactkit/core-planner";
import type { HostContext, SideCall } from "./host.ts";
import type { HostMessage } from "./sessions/host-message.ts";

const TIMEOUT_MS = 120_000;
/** How long a command waits for summaries, where the host sets no limit. */
export const SUMMARY_WAIT_MS = 60_000;

interface SummarizerOptions<M extends HostMessage> {
	effort: SideCall["effort"];
	context(): HostContext<M>;
	onCost(dollars: number): void;
}

/** Sums up with the session's own model. */
export function createSummarizer<M extends HostMessage>({ effort, context, onCost }: SummarizerOptions<M>): Summarizer {
	return async ({ instructions, text, signal: closing }) => {
		// The request that the pass was made for goes out first.
		await setImmediate(undefined, { signal: closing });
		const signal = AbortSignal.any([closing, AbortSignal.timeout(TIMEOUT_MS)]);
		const masker = await context().masker?.();
		const mask = (words: string): string => (masker?.mask(words) ?? words).toWellFormed();
		const answer = await context().complete({ instructions: mask(instructions), text: mask(text), effort, signal });
		closing.throwIfAborted();
		onCost(answer.dollars);
		return masker?.unmask(answer.text) ?? answer.text;
	};
}
