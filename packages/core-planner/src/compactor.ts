import pLimit from "p-limit";
import { applyLayout } from "./apply.ts";
import { assess, type State, stateOf } from "./assess.ts";
import { changeBetween } from "./change.ts";
import { Indexer } from "./conversation/indexer.ts";
import { tokensIn } from "./conversation/model.ts";
import { type Description, describe } from "./describe.ts";
import { layOut, layOutRecalled, missingKeys } from "./layout.ts";
import type { CompactOptions, CompactorEvent, CompactorOptions, Decline, RequestInfo } from "./options.ts";
import { Planner } from "./pass/planner.ts";
import type { Plan } from "./plan.ts";
import { type Recall, recall } from "./recall/recall.ts";
import { cuesOf, recallUnasked } from "./recall/unasked.ts";
import { Scanner } from "./score/scan.ts";

/** Sizes of the request that was last prepared. */
export interface Status {
	tokens: number;
	savedTokens: number;
	/** The index of the first message that the digest does not stand for. */
	foldEnd: number;
	/** What a host holds that has a digest for the `committed` messages, and the others uncut. */
	storedTokens: number;
	pendingSummaries: number;
}

/** The plan in force as one text, for a host that stores a summary in place of old messages. */
export interface Folded {
	digest: string;
	/** The index of the first message that the digest does not stand for. */
	end: number;
	/** The size of the digest and those messages, uncut. */
	tokens: number;
}

/** Compacts one conversation. Every method takes the whole history, and none changes it. */
export class Compactor<M> {
	readonly #options: CompactorOptions<M>;
	readonly #indexer: Indexer<M>;
	readonly #planner: Planner;
	readonly #scanner: Scanner;
	readonly #closing = new AbortController();
	/** The index is shared, so calls take turns. */
	readonly #inTurn = pLimit(1);
	#plan: Plan | undefined;
	/** Holds until a message changes, or one arrives that the plan names: a host may show a history that lags. */
	#laidOut: (Omit<State, "conversation"> & { revision: number; awaited: string[] }) | undefined;
	#sizes = { tokens: 0, savedTokens: 0, foldEnd: 0, storedTokens: 0 };
	#areFilesChecked: boolean;
	#lastRequest: { time: number | undefined; key: string | undefined } | undefined;

	constructor(options: CompactorOptions<M>) {
		this.#options = options;
		this.#indexer = new Indexer(options.codec);
		this.#scanner = new Scanner(options.holdsSecret);
		this.#plan = options.plan;
		this.#areFilesChecked = !options.plan;
		const report = (event: CompactorEvent): void => this.#report(event);
		this.#planner = new Planner({ ...options, scanner: this.#scanner, signal: this.#closing.signal, report });
	}

	/** The plan in force: plain data, to store and to hand to a later compactor. */
	get plan(): Plan | undefined {
		return this.#plan;
	}

	get status(): Status {
		return { ...this.#sizes, pendingSummaries: this.#planner.summaries?.pending ?? 0 };
	}

	/** Gives the messages to send, after a pass if one is due. If that fails, the last good plan stays in force. */
	prepare(messages: readonly M[], info: RequestInfo): Promise<M[]> {
		checkWindow(info);
		return this.#inTurn(async () => {
			let state = this.#state(messages, info);
			try {
				await this.#restoreFiles(state);
				state = await this.#passIfDue(state, info);
				this.#recallUnasked(state, info);
			} catch (error) {
				this.#report({ type: "error", during: "pass", error });
			}
			this.#lastRequest = { time: info.now, key: state.conversation.entries.at(-1)?.key };
			return this.#apply(messages, state, info);
		});
	}

	/** Gives the messages under the plan in force, and makes no pass. */
	apply(messages: readonly M[], info: RequestInfo): Promise<M[]> {
		return this.#inTurn(async () => {
			const state = this.#state(messages, info);
			await this.#restoreFiles(state);
			return this.#apply(messages, state, info);
		});
	}

	/** Makes a pass now. Gives the new plan, or the reason why there is none. */
	async compact(messages: readonly M[], options: CompactOptions): Promise<Plan | Decline> {
		checkWindow(options);
		const { instructions, waitUntil, reason = "manual" } = options;
		try {
			const steering = await this.#inTurn(async () => {
				const state = this.#state(messages, options);
				await this.#restoreFiles(state);
				if (waitUntil) await this.#planner.requestSummaries(state, { ...options, reason });
				return instructions ? this.#planner.steer(state, instructions, options) : undefined;
			});
			if (waitUntil) await this.#planner.summaries?.settled(waitUntil);
			return await this.#inTurn(async () => {
				const state = this.#state(messages, options);
				const next = await this.#planner.pass(state, { ...options, reason, steering });
				if (typeof next === "string") return next;
				this.#adopt(next, state);
				this.#measure(next, options);
				return next.plan ?? "failed";
			});
		} catch (error) {
			this.#report({ type: "error", during: "pass", error });
			return "failed";
		}
	}

	/** Answers a call of `RECALL_TOOL`. */
	recall(messages: readonly M[], input: unknown): Promise<Recall> {
		return this.#inTurn(() => recall({ ...this.#state(messages), search: this.#options.search }, input));
	}

	describe(messages: readonly M[], info: RequestInfo): Promise<Description> {
		return this.#inTurn(() => {
			const state = this.#state(messages, info);
			return describe(state, assess(state, info));
		});
	}

	folded(messages: readonly M[], info: RequestInfo): Promise<Folded | undefined> {
		return this.#inTurn(() => {
			const state = this.#state(messages, info);
			const { digest, foldEnd, foldedTokens } = state.layout;
			const { scale, overhead } = assess(state, info).sizing;
			const tokens = overhead + scale * (foldedTokens + tokensIn(state.conversation, foldEnd));
			return digest === undefined ? undefined : { digest, end: foldEnd, tokens };
		});
	}

	/** Cancels background work. No plan is adopted after this. */
	close(): void {
		this.#closing.abort();
	}

	#state(messages: readonly M[], info?: RequestInfo): State {
		const conversation = this.#indexer.update(messages, info?.committed);
		const reply = conversation.steps.at(-1)?.reply;
		if (reply && info && conversation.entries[reply.index - 1]?.key === this.#lastRequest?.key) {
			reply.time ??= this.#lastRequest?.time;
		}
		if (reply) reply.usage ??= info?.usage;
		const known = this.#laidOut;
		const isCurrent = known?.revision === conversation.revision && !known.awaited.some(conversation.entry);
		if (isCurrent) return { ...known, conversation };
		return this.#remember(stateOf(conversation, this.#plan, layOut(conversation, this.#plan)));
	}

	/** Keeps all of a state but its messages. */
	#remember(state: State): State {
		const { conversation, ...rest } = state;
		this.#laidOut = { ...rest, revision: conversation.revision, awaited: missingKeys(conversation, state.plan) };
		return state;
	}

	#adopt(state: State, previous: State): void {
		this.#closing.signal.throwIfAborted();
		if (state.plan)
			this.#options.onEvent?.({ type: "plan", plan: state.plan, change: () => changeBetween(previous, state) });
		this.#plan = state.plan;
		this.#remember(state);
	}

	async #passIfDue(state: State, info: RequestInfo): Promise<State> {
		const situation = assess(state, info);
		const reason = this.#planner.pacing.due(state, situation);
		if (!reason) return state;
		const next = await this.#planner.pass(state, { ...info, reason });
		if (typeof next === "string") {
			if (situation.size >= situation.ceiling) this.#report({ type: "little-gain", tokens: situation.size });
			return state;
		}
		this.#adopt(next, state);
		return next;
	}

	/** Runs once for each new last message, and never for one that has gone out already without an excerpt. */
	#recallUnasked(state: State, info: RequestInfo): void {
		const { conversation, layout } = state;
		const plan = this.#plan;
		const after = conversation.entries.at(-1)?.key;
		if (!plan || !after || after === this.#lastRequest?.key || plan.recalled.at(-1)?.after === after) return;
		const cues = cuesOf(conversation);
		if (cues.length === 0) return;
		const { ceiling, size } = assess(state, info);
		const found = recallUnasked({
			conversation,
			scanner: this.#scanner,
			plan,
			layout,
			cues,
			tokens: (ceiling - size) / 4,
		});
		if (!found) return;
		const recalled = { after, ...found };
		const next = { ...plan, recalled: [...plan.recalled, recalled] };
		this.#options.onEvent?.({ type: "recalled", plan: next, recalled });
		layOutRecalled(layout, conversation, recalled, next);
		this.#plan = next;
		this.#remember({ ...state, plan: next });
	}

	/** Files are checked when a stored plan comes into use, and when the agent fails to read one. */
	async #restoreFiles({ conversation, plan }: State): Promise<void> {
		if (!plan) return;
		const isOurs = (path: string): boolean =>
			(plan.recovery.directory !== undefined && path.startsWith(plan.recovery.directory)) ||
			plan.transcripts.some((each) => path.startsWith(each.path));
		const calls = conversation.steps.at(-1)?.reply.pieces ?? [];
		if (this.#areFilesChecked && !calls.some(({ isError, action }) => isError && isOurs(action.path ?? ""))) return;
		this.#areFilesChecked = true;
		await this.#planner
			.restoreFiles(conversation, plan)
			.catch((error: unknown) => this.#report({ type: "error", during: "storage", error }));
	}

	#apply(messages: readonly M[], state: State, info: RequestInfo): M[] {
		this.#measure(state, info);
		return applyLayout(messages, state.layout, this.#options.codec, this.#plan?.time ?? 0);
	}

	#measure(state: State, info: RequestInfo): void {
		const { size, sizing } = assess(state, info);
		const { savedTokens, foldEnd, foldedTokens } = state.layout;
		const stored = (info.committed ? foldedTokens : 0) + tokensIn(state.conversation, info.committed ?? 0);
		this.#sizes = {
			tokens: Math.round(size),
			savedTokens: Math.round(savedTokens * sizing.scale),
			foldEnd,
			storedTokens: Math.round(sizing.overhead + stored * sizing.scale),
		};
	}

	#report(event: CompactorEvent): void {
		try {
			if (!this.#closing.signal.aborted) this.#options.onEvent?.(event);
		} catch {
			// A listener that cannot take a report must not cost the turn.
		}
	}
}

function checkWindow({ model }: RequestInfo): void {
	if (!(model.window > 0)) throw new TypeError(`model.window must be a positive number of tokens, not ${model.window}`);
}
