import { isRecord, type Scorer, type Scoring, type ScoringItem, type ScoringRequest } from "@compactkit/core-planner";
import type { JevScorer } from "@compactkit/jev-scorer";
import type { Config } from "./config/index.ts";
import type { HostContext, Masker } from "./host.ts";
import type { HostMessage } from "./sessions/host-message.ts";

const MAX_DEPTH = 64;

function maskValue(value: unknown, mask: Masker["mask"], depth = 0): unknown {
	if (typeof value === "string") return mask(value);
	if (!isRecord(value)) return value;
	if (depth > MAX_DEPTH) return undefined;
	if (Array.isArray(value)) return value.map((each) => maskValue(each, mask, depth + 1));
	return Object.fromEntries(Object.entries(value).map(([key, each]) => [mask(key), maskValue(each, mask, depth + 1)]));
}

/** Outputs need no masking: only their size is sent. */
function maskItem(item: ScoringItem, mask: Masker["mask"]): ScoringItem {
	return item.kind === "call" ? { ...item, input: maskValue(item.input, mask) } : { ...item, text: mask(item.text) };
}

/** Jev as a session's scorer. It must only be made with the user's consent. */
export class HostJev<M extends HostMessage> implements Scorer {
	/** With `OMP_JEV_CONTEXT=0`, Jev is asked only while this is set. */
	isCommitting = false;
	readonly #settings: Config["jev"];
	readonly #context: () => HostContext<M>;
	readonly #onFailure: (error: unknown) => void;
	#connection: { key: string; scorer: JevScorer } | undefined;
	#counts: { asks: number; cacheHits: number } | undefined;

	constructor(settings: Config["jev"], context: () => HostContext<M>, onFailure: (error: unknown) => void) {
		this.#settings = settings;
		this.#context = context;
		this.#onFailure = onFailure;
	}

	async score({ task, items, signal }: ScoringRequest): Promise<Scoring> {
		if (!this.#settings.perRequest && !this.isCommitting) return { scores: new Map() };
		const scorer = await this.#connect();
		const masker = await this.#context().masker?.();
		const mask = (text: string): string => masker?.mask(text) ?? text;
		const { scores, asks, cacheHits, failure } = await scorer.score({
			task: mask(task),
			items: masker ? items.map((item) => maskItem(item, mask)) : items,
			signal,
		});
		this.#counts = { asks, cacheHits };
		if (failure) this.#onFailure(failure);
		return { scores };
	}

	/** The counts of the newest scoring, once. */
	takeCounts(): { asks: number; cacheHits: number } | undefined {
		const counts = this.#counts;
		this.#counts = undefined;
		return counts;
	}

	/** Keys are looked up each time, so that a login made during the session takes effect. */
	async #connect(): Promise<JevScorer> {
		// Loaded late: it is most of the plugin's code, and most users never need it.
		const { createJevScorer, resolveJevEndpoint } = await import("@compactkit/jev-scorer");
		const context = this.#context();
		const { env } = context.configSources();
		const { provider, model, baseUrl, timeoutMs, maxQuestions, maxBodyBytes } = this.#settings;
		const endpoint = resolveJevEndpoint({
			provider,
			model,
			baseUrl,
			keys: { typesafe: env.TYPESAFE_API_KEY, openrouter: env.OPENROUTER_API_KEY },
			logins: { typesafe: await context.login("typesafe"), openrouter: await context.login("openrouter") },
		});
		const key = JSON.stringify(endpoint);
		if (this.#connection?.key !== key) {
			const limits = { ...(maxQuestions && { maxQuestions }), ...(maxBodyBytes && { maxBodyBytes }) };
			this.#connection = { key, scorer: createJevScorer({ ...endpoint, timeoutMs, limits }) };
		}
		return this.#connection.scorer;
	}
}
