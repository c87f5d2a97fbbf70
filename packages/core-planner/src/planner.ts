import { assess, type State, stateOf } from "./assess.ts";
import { anchorAfter } from "./conversation/anchor.ts";
import { endOfSteps, type Piece, tokensIn } from "./conversation/model.ts";
import type { Draft } from "./ladder/draft.ts";
import { keepTest } from "./ladder/pins.ts";
import { IMAGE_BYTES_LIMIT, imageBytesFrom } from "./ladder/tail.ts";
import { layOut } from "./layout.ts";
import type { CompactOptions, CompactorEvent, CompactorOptions, Decline, RequestInfo } from "./options.ts";
import { draftPass } from "./pass.ts";
import type { Freed, Plan } from "./plan.ts";
import { dueReason, goalOf } from "./policy/due.ts";
import { requestLimit } from "./policy/model-info.ts";
import { type Policy, PRESETS } from "./policy/presets.ts";
import type { Situation } from "./policy/situation.ts";
import type { Bias } from "./score/rank.ts";
import type { Scanner } from "./score/scan.ts";
import { askScorer } from "./score/second-opinion.ts";
import { biasFromInstructions } from "./score/steer.ts";
import { seal } from "./seal.ts";
import { SummaryQueue } from "./summaries.ts";

/** A pass must free this share of the request, because it costs a rewrite of the rest. */
const LEAST_GAIN = 0.1;
/** After a pass that was not worth making, the next try waits until the request has grown by this factor. */
const RETRY_GROWTH = 1.1;
/** After an overflow the estimate has proved too low, so the pass aims this far under the limit. */
const OVERFLOW_MARGIN = 0.7;

type PlannerOptions = Omit<CompactorOptions<unknown>, "codec" | "plan" | "onEvent"> & {
	scanner: Scanner;
	signal: AbortSignal;
	report(event: CompactorEvent): void;
};

interface Order extends Omit<CompactOptions, "reason"> {
	reason: Plan["reason"];
	steering?: Bias;
}

/** Decides when to make a pass, and makes it. It holds what passes share, but not the plan in force. */
export class Planner {
	readonly summaries: SummaryQueue | undefined;
	readonly #options: PlannerOptions;
	readonly #policy: Policy;
	readonly #isKept: (piece: Piece) => boolean;
	#declined: { size: number; steps: number } | undefined;

	constructor(options: PlannerOptions) {
		const { preset = "auto", summarizer, summarizerConcurrency: concurrency = 4, signal, report } = options;
		this.#options = options;
		this.#policy = typeof preset === "string" ? PRESETS[preset] : preset;
		if (!this.#policy)
			throw new TypeError(`Unknown preset "${preset}". Use one of: ${Object.keys(PRESETS).join(", ")}`);
		this.#isKept = keepTest(options.keep);
		const onError = (error: unknown): void => report({ type: "error", during: "summary", error });
		const summarises = summarizer && this.#policy.trigger !== "growth";
		this.summaries = summarises ? new SummaryQueue({ summarizer, concurrency, signal, onError }) : undefined;
	}

	/** Why a pass should come before this request, if one should. */
	due({ conversation, layout }: State, situation: Situation): Plan["reason"] | undefined {
		const declined = this.#declined;
		const isOver = situation.size > requestLimit(situation.model);
		if (imageBytesFrom(conversation, 0) - layout.savedImageBytes > IMAGE_BYTES_LIMIT) return "trigger";
		if (!declined || isOver) return dueReason(this.#policy, situation);
		const stepsSince = conversation.steps.length - declined.steps;
		if (this.#policy.trigger === "growth" && situation.size < situation.ceiling) {
			return dueReason(this.#policy, { ...situation, lastPass: { size: declined.size, stepsSince } });
		}
		return situation.size > declined.size * RETRY_GROWTH ? dueReason(this.#policy, situation) : undefined;
	}

	/** Reads the user's instructions: what they name is favoured, and a side model is asked to follow the rest. */
	steer({ conversation, layout }: State, instructions: string, info: RequestInfo): Bias | undefined {
		this.summaries?.requestFocus(conversation, Math.max(1, layout.foldedSteps), instructions, sideCallChars(info));
		return biasFromInstructions(conversation, this.#options.scanner, instructions);
	}

	/** Asks for the summaries that a pass made now could use. */
	async requestSummaries(state: State, order: Order): Promise<void> {
		if (!this.summaries) return;
		const situation = assess(state, order);
		this.#requestSummaries(await this.#draft(state, situation, order, false), state, situation, order);
	}

	/** Gives the state under a new plan, with everything that it cuts written, or why there is none. */
	async pass(state: State, order: Order): Promise<State | Decline> {
		const situation = order.reason === "overflow" ? overflowed(assess(state, order)) : assess(state, order);
		const { conversation, sizing, size } = situation;
		const limit = requestLimit(order.model);
		const ready = [...(this.summaries?.ready ?? [])];
		if (order.instructions && !order.steering && !ready.some(({ kind }) => kind === "focus")) return "instructions";
		const draft = await this.#draft(state, situation, order, true);
		const expected = sizing.overhead + sizing.scale * draft.tokens;
		if (situation.floor > limit) this.#options.report({ type: "prompts-too-large", tokens: situation.floor, limit });
		this.#requestSummaries(draft, state, situation, order);
		if (
			!this.#isWorthIt(
				state,
				draft,
				order,
				size - expected,
				size > limit || order.reason === "cold" ? 0 : size * LEAST_GAIN,
			)
		) {
			this.#declined = { size, steps: conversation.steps.length };
			return "little-gain";
		}

		const decisions = await seal({
			...this.#options,
			conversation,
			draft,
			previous: state.plan,
			recovery: this.#recovery(),
			onStorageError: (error) => {
				// With no recall tool the files are the only way back, so nothing may be cut without them.
				if (!this.#options.recallTool) throw error;
				this.#options.report({ type: "error", during: "storage", error });
			},
		});
		const layout = layOut(conversation, decisions);
		const after = sizing.overhead + sizing.scale * (tokensIn(conversation, 0) - layout.savedTokens);
		if (after > (order.maxTokens ?? Number.POSITIVE_INFINITY)) return "too-large";
		if (this.#policy.trigger === "growth" && order.fold) {
			const reduction = 1 - layout.foldedTokens / tokensIn(conversation, 0, layout.foldEnd);
			if (reduction < this.#policy.minReduction) return "little-gain";
		}
		const real = (estimate: number): number => Math.round(estimate * sizing.scale);
		const plan: Plan = {
			version: 1,
			time: order.now ?? 0,
			reason: order.reason,
			seen: anchorAfter(conversation, conversation.steps.length),
			...decisions,
			sizing,
			tokens: {
				before: Math.round(size),
				after: Math.round(after),
				pinned: real(draft.pinned),
				freed: scaled(draft.freed, real),
			},
		};
		// Where even this pass leaves the request over the ceiling, trying again at once would only repeat it.
		this.#declined =
			after >= situation.ceiling && draft.foldedSteps === state.layout.foldedSteps
				? { size: after, steps: conversation.steps.length }
				: undefined;
		if (draft.fold !== state.plan?.fold) this.summaries?.release(ready);
		return stateOf(conversation, plan, layout);
	}

	#recovery(): Plan["recovery"] {
		const { recallTool = false, store, readSuffix = "" } = this.#options;
		return { tool: recallTool, directory: store?.directory, readSuffix };
	}

	#draft({ plan, layout }: State, situation: Situation, order: Order, isFinal: boolean): ReturnType<typeof draftPass> {
		const { scanner, scorer, signal, report } = this.#options;
		const { conversation, sizing } = situation;
		const stored = sizing.overhead + sizing.scale * (layout.foldedTokens + tokensIn(conversation, layout.foldEnd));
		const outgrows = this.#policy.trigger !== "growth" && stored > (order.storedLimit ?? Number.POSITIVE_INFINITY);
		const hasImagesOver = imageBytesFrom(conversation, 0) - layout.savedImageBytes > IMAGE_BYTES_LIMIT;
		const margin = order.reason === "overflow" ? OVERFLOW_MARGIN : 1;
		const ask = (outputs: readonly Piece[]): Promise<Map<Piece, number>> =>
			scorer
				? askScorer(scorer, conversation, outputs, signal).catch((error: unknown) => {
						report({ type: "error", during: "scoring", error });
						return new Map();
					})
				: Promise.resolve(new Map());
		return draftPass({
			situation: {
				...situation,
				ceiling: Math.min(situation.ceiling * margin, order.maxTokens ?? Number.POSITIVE_INFINITY),
			},
			policy: this.#policy,
			plan,
			layout,
			scanner,
			recovery: this.#recovery(),
			limit: Math.max(requestLimit(order.model) * margin, Math.min(requestLimit(order.model), situation.floor * 1.2)),
			mustFold: order.fold === true || outgrows || (hasImagesOver && this.#policy.trigger !== "growth"),
			summaries: [...(plan?.fold?.summaries ?? []), ...(this.summaries?.ready ?? [])],
			steering: order.steering,
			isKept: this.#isKept,
			askScorer: scorer && isFinal ? ask : undefined,
		});
	}

	#isWorthIt(
		{ plan, layout, conversation }: State,
		draft: Draft,
		order: Order,
		gain: number,
		leastGain: number,
	): boolean {
		if (order.fold) return draft.foldedSteps > 0;
		if (this.#policy.trigger === "growth") {
			const before = new Map(plan?.cuts.map(({ ref, chars }) => [ref, chars]));
			return [...draft.cuts].some(([{ ref }, { chars }]) => before.get(ref) !== chars);
		}
		const freesImages =
			imageBytesFrom(conversation, layout.foldEnd) -
			imageBytesFrom(conversation, endOfSteps(conversation, draft.foldedSteps));
		return gain > leastGain || freesImages > IMAGE_BYTES_LIMIT / 2;
	}

	#requestSummaries(
		{ fold, foldedSteps }: Draft,
		{ conversation }: State,
		situation: Situation,
		info: RequestInfo,
	): void {
		if (!fold || !this.summaries) return;
		this.summaries.requestRuns(conversation, fold, sideCallChars(info));
		const { floor, sizing } = situation;
		const working = goalOf(this.#policy, situation).target - floor;
		// The last rung is reached when the prompts take more room than is left to work in.
		if (this.#options.prefixSummary && floor - sizing.overhead > working) {
			const prefix = fold.summaries.find(({ kind }) => kind === "prefix");
			this.summaries.requestPrefix(conversation, prefix, foldedSteps, sideCallChars(info));
		}
	}
}

/** As many characters as fit in the window even where each is a token. */
function sideCallChars({ model }: RequestInfo): number {
	return Math.min(120_000, Math.floor(requestLimit(model) * 0.8));
}

/** The provider has said that the request is larger than the window, so the scale is raised to match. */
function overflowed(situation: Situation): Situation {
	const { size, sizing, model, floor } = situation;
	const factor = Math.min(3, Math.max(1, (model.window - sizing.overhead) / Math.max(1, size - sizing.overhead)));
	const raised = (tokens: number): number => sizing.overhead + (tokens - sizing.overhead) * factor;
	return {
		...situation,
		size: raised(size),
		floor: raised(floor),
		sizing: { ...sizing, scale: sizing.scale * factor },
	};
}

function scaled(freed: Freed, real: (estimate: number) => number): Freed {
	const { supersede, stub, reasoning, traffic, runs, prefix } = freed;
	return {
		supersede: real(supersede),
		stub: real(stub),
		reasoning: real(reasoning),
		traffic: real(traffic),
		runs: real(runs),
		prefix: real(prefix),
	};
}
