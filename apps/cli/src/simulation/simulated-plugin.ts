import {
	Compactor,
	type Description,
	type Keep,
	type Plan,
	type Policy,
	type RequestInfo,
} from "@compactkit/core-planner";
import { STORED_SHARE } from "@compactkit/host-kit/sessions";
import { DRY_STORAGE } from "./dry-storage.ts";
import { forgetOldWork } from "./forget.ts";
import { type Measured, MeasuredCodec } from "./measured.ts";
import type { RecordedStep, Recording } from "./recording.ts";

/** A plan lists one transcript for every pass, and a digest names only the last few. */
const KEPT_TRANSCRIPTS = 10;

export interface PluginSettings {
	policy: Policy;
	keep?: Keep;
}

export interface Prepared {
	/** What to go on from. It may lack old work that no request will hold again. */
	history: Measured[];
	request: Measured[];
	/** The plan of the pass that came before this request, if one did. */
	pass?: Plan;
}

export function requestInfo({ host, window, systemTokens }: Recording, step: RecordedStep): RequestInfo {
	const { model: id, prices, cacheLifeMs } = step.tariff;
	return {
		model: { id, window, prices, cacheLifeMs },
		now: step.time,
		overheadTokens: systemTokens,
		hostThreshold: host.threshold(window),
		storedLimit: window * STORED_SHARE,
		lastWarmed: () => step.lastWarmed,
	};
}

/** The real compactor, set up as the plugins do it, but with no side model and no files. */
export class SimulatedPlugin {
	readonly #recording: Recording;
	readonly #settings: PluginSettings;
	#compactor: Compactor<Measured>;
	#pass: Plan | undefined;
	#failure: { error: unknown } | undefined;

	constructor(recording: Recording, settings: PluginSettings) {
		this.#recording = recording;
		this.#settings = settings;
		this.#compactor = this.#start();
	}

	/** Ends the plan in force, as when the host replaces the history. */
	reset(): void {
		this.#compactor = this.#start();
	}

	async prepare(history: Measured[], step: RecordedStep): Promise<Prepared> {
		const info = requestInfo(this.#recording, step);
		const request = await this.#compactor.prepare(history, info);
		// The plugin would carry on, but figures that hide a failed pass would mislead.
		if (this.#failure) throw this.#failure.error;
		const pass = this.#pass;
		this.#pass = undefined;
		// Only at a pass, when the cached prefix is lost anyway.
		const shorter = pass && forgetOldWork(history, this.#compactor.status.foldEnd);
		if (!pass || !shorter) return { history, request, pass };
		this.#compactor = this.#start({ ...pass, transcripts: pass.transcripts.slice(-KEPT_TRANSCRIPTS) });
		return { history: shorter, request: await this.#compactor.apply(shorter, info), pass };
	}

	describe(history: readonly Measured[], step: RecordedStep): Promise<Description> {
		return this.#compactor.describe(history, requestInfo(this.#recording, step));
	}

	#start(plan?: Plan): Compactor<Measured> {
		return new Compactor({
			...DRY_STORAGE,
			codec: new MeasuredCodec(this.#recording.host.codec),
			preset: this.#settings.policy,
			keep: this.#settings.keep,
			plan,
			recallTool: true,
			onEvent: (event) => {
				if (event.type === "plan") this.#pass = event.plan;
				if (event.type === "error") this.#failure = event;
			},
		});
	}
}
