import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { createSender } from "../client/create-sender.ts";
import { type JevOptions, parseOptions } from "../client/options.ts";
import { type Deadline, withDeadline } from "../client/with-deadline.ts";
import { JevError, type JevErrorKind } from "../jev-error.ts";
import { REDACTED, redact } from "../redaction/redact.ts";
import { fingerprint } from "./fingerprint.ts";
import { type ScoringItem, toEntries } from "./to-entries.ts";
import { toWindows } from "./to-windows.ts";
import { halve, hasQuestions, toRequest, type Window } from "./window.ts";

export interface ScoringRequest {
	/** What the agent is working on now. */
	task: string;
	/** The conversation, oldest first. */
	items: readonly ScoringItem[];
	signal?: AbortSignal;
}

export interface JevScoring {
	/** The probability that an output is still needed, by its call's `id`. Calls of a failed batch are missing. */
	scores: Map<string, number>;
	/** Requests made, not counting retries. */
	asks: number;
	/** Outputs scored from the cache. */
	cacheHits: number;
	/** What the server reported for these requests. */
	inputTokens: number;
	/** The version that answered, now or for a cached answer. */
	model: string | undefined;
	/** Why scores are missing, if any are. */
	failure: JevError | undefined;
}

export interface JevScorer {
	/** A failed batch sets `failure` and rejects nothing. Cancelling rejects with the signal's reason. */
	score(request: ScoringRequest): Promise<JevScoring>;
}

interface Answer {
	probability: number;
	model: string | undefined;
}

const CACHED_ANSWERS = 20_000;
/** Self-hosted servers take dummy keys such as "none", which are ordinary words. */
const SHORTEST_REAL_KEY = 8;
/** These say nothing about other batches. After any other failure, no further batch is started. */
const ONE_BATCH_ONLY: ReadonlySet<JevErrorKind> = new Set(["blocked", "overflow", "malformed"]);

/** Keep one scorer for a conversation: it holds the answer cache and the pace. */
export function createJevScorer(options: JevOptions): JevScorer {
	const parsed = parseOptions(options);
	const { apiKey = "", timeoutMs, limits } = parsed;
	const send = createSender(parsed);
	const limit = pLimit(limits.concurrency);
	const cache = new LRUCache<string, Answer>({ max: CACHED_ANSWERS });
	const redactAll = (text: string): string =>
		redact(apiKey.length < SHORTEST_REAL_KEY ? text : text.replaceAll(apiKey, REDACTED));

	async function scoreInto(scoring: JevScoring, { task, items }: ScoringRequest, deadline: Deadline): Promise<void> {
		let halted = false;

		function record(id: string, { probability, model }: Answer): void {
			// Some providers reuse call ids. The higher score keeps both outputs rather than lose the needed one.
			scoring.scores.set(id, Math.max(probability, scoring.scores.get(id) ?? 0));
			scoring.model = model ?? scoring.model;
		}

		function withoutCached(window: Window, state: string): Window {
			const lines = window.lines.map((line) => {
				const answer = line.judged && cache.get(state + line.label + line.judged.fingerprint);
				if (!line.judged || !answer) return line;
				record(line.judged.id, answer);
				scoring.cacheHits++;
				return { ...line, judged: undefined };
			});
			return { ...window, lines };
		}

		async function ask(window: Window, state: string): Promise<void> {
			if (halted || deadline.signal.aborted || !hasQuestions(window)) return;
			try {
				scoring.asks++;
				const { probabilities, model, inputTokens = 0 } = await send(toRequest(window), deadline);
				scoring.inputTokens += inputTokens;
				for (const { label, judged } of window.lines) {
					const probability = probabilities.get(label);
					if (!judged || probability === undefined) continue;
					cache.set(state + label + judged.fingerprint, { probability, model });
					record(judged.id, { probability, model });
				}
			} catch (error) {
				if (!(error instanceof JevError && error.kind === "overflow" && window.lines.length > 1)) throw error;
				// One after the other, so that a server which refuses every size costs a few requests, not hundreds.
				for (const half of halve(window)) await ask(half, state);
			}
		}

		// Newest first: if time runs out, the outputs left unscored are those that age alone judges best.
		const windows = toWindows(redactAll(task), toEntries(items, redactAll), parsed).reverse();
		const batches = windows.map((window) => {
			const state = fingerprint(toRequest(window).state);
			const open = withoutCached(window, state);
			return limit(() =>
				ask(open, state).catch((error: unknown) => {
					if (!(error instanceof JevError)) throw error;
					scoring.failure ??= error;
					halted ||= !ONE_BATCH_ONLY.has(error.kind);
				}),
			);
		});
		await Promise.all(batches);
	}

	return {
		async score(request) {
			const { signal } = request;
			const scoring: JevScoring = {
				scores: new Map(),
				asks: 0,
				cacheHits: 0,
				inputTokens: 0,
				model: undefined,
				failure: undefined,
			};
			try {
				await withDeadline({ timeoutMs, signal }, (deadline) => scoreInto(scoring, request, deadline));
			} catch (error) {
				if (!(error instanceof JevError)) throw error;
				scoring.failure ??= error;
			}
			return scoring;
		},
	};
}
