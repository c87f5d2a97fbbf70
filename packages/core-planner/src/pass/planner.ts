import { assess, type State, stateOf } from "../assess.ts";
import { anchorAfter } from "../conversation/anchor.ts";
import { type Conversation, isPrompt, piecesIn, tokensIn } from "../conversation/model.ts";
import type { Draft } from "../ladder/draft.ts";
import { keepTest } from "../ladder/pins.ts";
import { type Layout, layOut } from "../layout.ts";
import type { CompactorEvent, CompactorOptions, Decline, RequestInfo } from "../options.ts";
import type { Decisions, Plan } from "../plan.ts";
import { requestLimit } from "../policy/model-info.ts";
import { PRESETS } from "../policy/presets.ts";
import { overflowed, type Situation } from "../policy/situation.ts";
import type { Bias } from "../score/rank.ts";
import type { Scanner } from "../score/scan.ts";
import { type AskScorer, askScorer } from "../score/second-opinion.ts";
import { biasFromInstructions } from "../score/steer.ts";
import { draftByTarget } from "./by-target.ts";
import { draftByThreshold } from "./by-threshold.ts";
import type { Order } from "./order.ts";
import { Pacing } from "./pacing.ts";
import { seal } from "./seal.ts";
import { type Equipment, type Site, siteOf } from "./site.ts";
import { restoreFiles } from "./store-cuts.ts";
import { SummaryQueue } from "./summaries.ts";
import { isWorthMaking } from "./worth.ts";

type PlannerOptions = Omit<CompactorOptions<unknown>, "codec" | "plan" | "onEvent"> & {
	scanner: Scanner;
	signal: AbortSignal;
	report(event: CompactorEvent): void;
};

/** Makes passes: draft, store what is cut, and give a plan. It holds what passes share, but not the plan in force. */
export class Planner {
	readonly pacing: Pacing;
	readonly summaries: SummaryQueue | undefined;
	readonly #options: PlannerOptions;
	readonly #equipment: Equipment;
	#moved = new Map<string, string>();

	constructor(options: PlannerOptions) {
		const { preset = "auto", scanner, summarizer, summarizerConcurrency: concurrency = 4, signal, report } = options;
		const policy = typeof preset === "string" ? PRESETS[preset] : preset;
		if (!policy) throw new TypeError(`Unknown preset "${preset}". Use one of: ${Object.keys(PRESETS).join(", ")}`);
		const recovery = {
			tool: options.recallTool ?? false,
			directory: options.store?.directory,
			readSuffix: options.readSuffix ?? "",
		};
		this.#options = options;
		this.#equipment = { policy, scanner, recovery, isKept: keepTest(options.keep) };
		this.pacing = new Pacing(policy);
		if (summarizer && policy.trigger !== "growth") {
			const onError = (error: unknown): void => report({ type: "error", during: "summary", error });
			this.summaries = new SummaryQueue({ summarizer, concurrency, signal, onError });
		}
	}

	/** Writes a plan's files again. The next pass names them where they are then. */
	async restoreFiles(conversation: Conversation, plan: Plan): Promise<void> {
		this.#moved = await restoreFiles(this.#options, conversation, plan);
	}

	/** Reads the user's instructions: what they name is favoured, and a side model is asked to follow the rest. */
	steer({ conversation, layout }: State, instructions: string, info: RequestInfo): Bias | undefined {
		this.summaries?.requestFocus(conversation, Math.max(1, layout.foldedSteps), instructions, sideCallChars(info));
		return biasFromInstructions(conversation, this.#equipment.scanner, instructions);
	}

	/** Asks for the summaries that a pass made now could use. */
	async requestSummaries(state: State, order: Order): Promise<void> {
		if (!this.summaries) return;
		const site = siteOf(this.#equipment, state, assess(state, order), order);
		this.#requestSummaries(await this.#draft(site, order, undefined), site, order);
	}

	/** Gives the state under a new plan, with everything that it cuts written, or why there is none. */
	async pass(state: State, order: Order): Promise<State | Decline> {
		const { policy } = this.#equipment;
		const { conversation } = state;
		const situation = order.reason === "overflow" ? overflowed(assess(state, order)) : assess(state, order);
		const limit = requestLimit(order.model);
		const ready = [...(this.summaries?.ready ?? [])];
		if (order.instructions && !order.steering && !ready.some(({ kind }) => kind === "focus")) return "instructions";

		const site = siteOf(this.#equipment, state, situation, order);
		const draft = await this.#draft(site, order, this.#secondScorer(state));
		this.#requestSummaries(draft, site, order);
		const hasPrefix = draft.fold?.summaries.some(({ kind }) => kind === "prefix");
		if (policy.trigger !== "growth" && draft.tokens > site.limit && situation.floor > limit * 0.8 && !hasPrefix) {
			this.#options.report({ type: "prompts-too-large", tokens: situation.floor, limit });
		}
		if (!isWorthMaking(draft, policy, state, situation, order)) {
			this.pacing.stall(situation.size, conversation.steps.length);
			return "little-gain";
		}

		const decisions = await this.#seal(draft, state);
		const layout = layOut(conversation, decisions);
		const plan = toPlan({ decisions, draft, layout, site, situation, order });
		if (plan.tokens.after > (order.maxTokens ?? Number.POSITIVE_INFINITY)) return "too-large";
		if (policy.trigger === "growth" && order.fold) {
			const reduction = 1 - layout.foldedTokens / tokensIn(conversation, 0, layout.foldEnd);
			if (reduction < policy.minReduction) return "little-gain";
		}
		// A large newest step can be cut after the next reply. Anything else that is still too much will stay so.
		const newest = tokensIn(conversation, conversation.steps.at(-1)?.reply.index ?? 0) * situation.sizing.scale;
		if (plan.tokens.after - newest >= situation.ceiling * 0.9)
			this.pacing.stall(plan.tokens.after, conversation.steps.length);
		else this.pacing.resume();
		if (draft.fold !== site.previous.fold) this.summaries?.release(ready);
		return stateOf(conversation, plan, layout);
	}

	#draft(site: Site, order: Order, ask: AskScorer | undefined): Promise<Draft> {
		const { policy } = this.#equipment;
		if (policy.trigger === "growth") return draftByThreshold(site, policy, order.fold === true, ask);
		const summaries = [...(site.previous.fold?.summaries ?? []), ...(this.summaries?.ready ?? [])];
		return draftByTarget(
			site,
			summaries.filter(({ kind }) => kind !== "prefix" || this.#options.prefixSummary),
			ask,
		);
	}

	#secondScorer({ conversation }: State): AskScorer | undefined {
		const { scorer, signal, report } = this.#options;
		if (!scorer) return undefined;
		return (outputs) =>
			askScorer(scorer, conversation, outputs, signal).catch((error: unknown) => {
				report({ type: "error", during: "scoring", error });
				return new Map();
			});
	}

	#seal(draft: Draft, { conversation, plan }: State): Promise<Decisions> {
		const { store, archive, holdsSecret, report } = this.#options;
		const { recovery } = this.#equipment;
		const onStorageError = (error: unknown): void => {
			// With no recall tool the files are the only way back, so nothing may be cut without them.
			if (!recovery.tool) throw error;
			report({ type: "error", during: "storage", error });
		};
		return seal({
			conversation,
			draft,
			previous: plan,
			moved: this.#moved,
			recovery,
			store,
			archive,
			holdsSecret,
			onStorageError,
		});
	}

	#requestSummaries({ fold, foldedSteps }: Draft, { conversation, floor, target }: Site, info: RequestInfo): void {
		if (!fold || !this.summaries) return;
		this.summaries.requestRuns(conversation, fold, sideCallChars(info));
		// The last rung is reached when the prompts take more room than is left to work in. The newest always stays.
		if (!this.#options.prefixSummary || floor <= target - floor) return;
		const steps = Math.min(foldedSteps, piecesIn(conversation, 0).findLast(isPrompt)?.step ?? 0);
		const prefix = fold.summaries.find(({ kind }) => kind === "prefix");
		this.summaries.requestPrefix(conversation, prefix, steps, sideCallChars(info));
	}
}

/** As many characters as fit in the window even where each is a token. */
function sideCallChars({ model }: RequestInfo): number {
	return Math.min(120_000, Math.floor(requestLimit(model) * 0.8));
}

interface Outcome {
	decisions: Decisions;
	draft: Draft;
	layout: Layout;
	site: Site;
	situation: Situation;
	order: Order;
}

function toPlan({ decisions, draft, layout, site, situation, order }: Outcome): Plan {
	const { conversation, sizing, size } = situation;
	const real = (estimate: number): number => Math.round(estimate * sizing.scale);
	const { supersede, stub, reasoning, traffic, runs, prefix } = draft.freed;
	return {
		version: 1,
		time: order.now ?? 0,
		reason: order.reason,
		seen: anchorAfter(conversation, conversation.steps.length),
		...decisions,
		sizing,
		tokens: {
			before: Math.round(size),
			after: Math.round(sizing.overhead) + real(tokensIn(conversation, 0) - layout.savedTokens),
			pinned: real(site.pinned),
			freed: {
				supersede: real(supersede),
				stub: real(stub),
				reasoning: real(reasoning),
				traffic: real(traffic),
				runs: real(runs),
				prefix: real(prefix),
			},
		},
	};
}
