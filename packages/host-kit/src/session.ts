import { type Change, Compactor, type CompactorEvent, type RequestInfo, requestLimit } from "@compactkit/core-planner";
import { createSearch } from "@compactkit/transcripts";
import type { Config } from "./config/index.ts";
import { announce } from "./events.ts";
import type { Host, HostContext, Masker } from "./host.ts";
import { HostJev } from "./jev.ts";
import { ManualPass } from "./manual-pass.ts";
import type { Notices } from "./notices.ts";
import { policyOf } from "./policy-of.ts";
import { type BranchEntry, isCacheRefresh, isHostBreak } from "./sessions/branch.ts";
import { STORED_SHARE } from "./sessions/host-limits.ts";
import type { HostMessage, MadeMessage } from "./sessions/host-message.ts";
import { latestPlan, PLAN_ENTRY, SIDE_CALL_ENTRY } from "./sessions/plan-entries.ts";
import { createSummarizer } from "./side-calls.ts";
import { openStorage, pruneStorage } from "./storage.ts";
import { summaryStamp, Unfolder } from "./unfold.ts";
import { widgetLine } from "./views/widget.ts";

/** After a commit for stored history was declined, the next try waits until stored history has grown by this factor. */
const RETRY_GROWTH = 1.1;

export interface SessionOptions<M extends HostMessage> {
	host: Host<M>;
	config: Config;
	notices: Notices<M>;
	/** The newest context. Background work must not hold on to an older one. */
	context(): HostContext<M>;
}

export interface Prepared<M> {
	messages: Array<M | MadeMessage>;
	/** When the plan in force was made. */
	passTime: number;
}

/** The plugin's state for one branch under one config. It is rebuilt from the branch when either changes. */
export class Session<M extends HostMessage> {
	readonly config: Config;
	readonly compactor: Compactor<M | MadeMessage>;
	readonly manualPass: ManualPass<M | MadeMessage>;
	readonly jev: HostJev<M> | undefined;
	readonly #options: SessionOptions<M>;
	readonly #unfolder = new Unfolder<M>();
	#masker: Masker | undefined;
	#overheadTokens: number | undefined;
	#lastRequest: RequestInfo | undefined;
	#declinedAt = 0;
	#summary: string | undefined;
	readonly #hostBreak: string | undefined;
	#isPruned = false;

	constructor(options: SessionOptions<M>) {
		const { host, config, context, notices } = options;
		this.#options = options;
		this.config = config;
		const branch = context().branch();
		this.#hostBreak = branch.findLast(isHostBreak)?.id;
		const onJevFailure = (error: unknown): void => announce({ type: "error", during: "scoring", error }, notices);
		this.jev = config.jev.enabled ? new HostJev(config.jev, context, onJevFailure) : undefined;
		const onCost = (dollars: number): void => host.appendEntry(SIDE_CALL_ENTRY, { version: 1, dollars });
		const effort = config.summaryEffort;
		const summarize = effort === "off" ? undefined : createSummarizer({ effort, context, onCost });
		this.compactor = new Compactor({
			codec: host.codec,
			preset: policyOf(config),
			plan: latestPlan(branch, ({ reason }) => this.#prunes || (reason !== "trigger" && reason !== "cold")),
			keep: config.keep,
			...openStorage(config.spill, context()),
			readSuffix: host.readSuffix,
			recallTool: host.hasRecallTool(),
			search: createSearch(),
			holdsSecret: (text) => this.#masker !== undefined && this.#masker.mask(text) !== text,
			scorer: this.jev,
			summarizer:
				summarize && ((request) => summarize(request).finally(() => setTimeout(() => this.showWidget()).unref())),
			summarizerConcurrency: config.custom.summarizerConcurrency,
			prefixSummary: config.custom.prefixSummary,
			onEvent: (event) => this.#onEvent(event),
		});
		this.manualPass = new ManualPass(this.compactor, (message, level) => notices.say(message, level));
	}

	/** Whether passes start by themselves. `OMP_JEV_CONTEXT=0` leaves the verbatim preset to committed compactions. */
	get #prunes(): boolean {
		const { automatic, preset, jev } = this.config;
		return automatic && !(preset === "verbatim" && jev.enabled && !jev.perRequest);
	}

	/**
	 * Where stored history has grown towards the window since it was last asked, the size that a commit must come under.
	 * A commit that can take the plan in force is due early. One that needs a pass waits until the window is all but full.
	 */
	takeStorageLimit(): number | undefined {
		const info = this.#lastRequest;
		this.#lastRequest = undefined;
		if (!info) return undefined;
		const { storedTokens, foldEnd } = this.compactor.status;
		const limit = requestLimit(info.model);
		const isDue = storedTokens > (foldEnd > (info.committed ?? 0) ? info.model.window * STORED_SHARE : limit);
		if (!isDue || storedTokens <= this.#declinedAt * RETRY_GROWTH) return undefined;
		this.#declinedAt = storedTokens;
		return limit;
	}

	noteCommit(): void {
		this.#lastRequest = undefined;
		this.#declinedAt = 0;
	}

	/** The messages to send, or `undefined` to leave the host's as they are. */
	async prepare(messages: readonly M[]): Promise<Prepared<M> | undefined> {
		const context = this.#options.context();
		const history = this.#unfolder.unfold(messages, () => context.branch());
		const info = this.requestInfo(history.committed);
		if (!info) return undefined;
		await this.loadMasker();
		await this.manualPass.settle(history.messages, info);
		if (!this.#prunes && !this.compactor.plan) return undefined;
		const request = await (this.#prunes
			? this.compactor.prepare(history.messages, info)
			: this.compactor.apply(history.messages, info));
		this.#lastRequest = info;
		this.showWidget();
		// A plan that was lost or has lapsed must not bring committed history back in full.
		const { plan, status } = this.compactor;
		return plan && status.foldEnd >= history.committed ? { messages: request, passTime: plan.time } : undefined;
	}

	/** Whether the host has replaced the history by itself since this state was built, which ends the plan in force. */
	isOvertaken(messages: readonly M[]): boolean {
		const summary = summaryStamp(messages);
		if (summary === this.#summary) return false;
		this.#summary = summary;
		return this.#options.context().branch().findLast(isHostBreak)?.id !== this.#hostBreak;
	}

	/** Must come before any pass. */
	async loadMasker(): Promise<void> {
		this.#masker ??= await this.#options.context().masker?.();
	}

	requestInfo(committed: number): RequestInfo | undefined {
		const context = this.#options.context();
		const model = context.model();
		if (!model || !(model.window > 0)) return undefined;
		this.#overheadTokens ??= context.overheadTokens();
		return {
			model,
			now: Date.now(),
			overheadTokens: this.#overheadTokens,
			hostThreshold: context.hostThreshold(),
			storedLimit: model.window * STORED_SHARE,
			committed,
			lastWarmed: () => lastCacheRefresh(context.branch()),
		};
	}

	showWidget(): void {
		this.#options.notices.showWidget(widgetLine(this.compactor.status));
	}

	#onEvent(event: CompactorEvent): void {
		const { host, notices } = this.#options;
		if (event.type === "recalled") host.appendEntry(PLAN_ENTRY, { version: 1, addRecalled: event.recalled });
		if (event.type === "plan") {
			host.appendEntry(PLAN_ENTRY, event.plan);
			this.#logJev(event.change);
			this.#pruneOnce();
		}
		announce(event, notices);
	}

	#logJev(change: () => Change): void {
		const counts = this.jev?.takeCounts();
		if (!counts) return;
		const { before, after, dropped } = change();
		this.#options.notices.log(
			"info",
			`jev context: ${before}->${after} chars, dropped=${dropped}, asks=${counts.asks}, cacheHits=${counts.cacheHits}`,
		);
	}

	/** After the first pass, not at start-up: by then the files that the plan names have been marked as in use. */
	#pruneOnce(): void {
		if (this.#isPruned) return;
		this.#isPruned = true;
		const { context, notices } = this.#options;
		const place = context();
		const prune = (): Promise<void> =>
			pruneStorage(this.config.spill, place).catch((error: unknown) =>
				notices.log("warning", `Old files were not pruned: ${error}`),
			);
		setTimeout(prune).unref();
	}
}

function lastCacheRefresh(branch: readonly BranchEntry[]): number | undefined {
	const entry = branch.findLast(isCacheRefresh);
	return entry && Date.parse(entry.timestamp);
}
