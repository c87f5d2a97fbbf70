import { createUi, estimateOverhead, type HostContext, type Masker } from "@compactkit/host-kit";
import type { ExtensionAPI, ExtensionContext } from "@oh-my-pi/pi-coding-agent";
import type { Retention } from "./cache-life.ts";
import type { ConfigSources } from "./config-sources.ts";
import { modelInfo } from "./model-info.ts";
import type { OmpMessage, OmpModules } from "./omp-types.ts";
import type { UserEnvironment } from "./project-dotenv.ts";
import { SentResults } from "./sent-results.ts";
import { loadMasker, sideCall } from "./side-call.ts";

export type OmpContext = HostContext<OmpMessage>;

/** OMP's key for a provider that needs none. */
const NO_KEY = "N/A";

/** Turns OMP's contexts into the kit's, for one session. */
export class Contexts {
	sources: ConfigSources;
	/** What the newest request to each provider asked for. */
	readonly retentions = new Map<string, Retention>();
	readonly sentResults: SentResults;
	readonly #omp: ExtensionAPI;
	readonly #modules: OmpModules;
	readonly #user: UserEnvironment;
	#masker: Promise<Masker> | undefined;

	constructor(omp: ExtensionAPI, modules: OmpModules, user: UserEnvironment) {
		this.#omp = omp;
		this.#modules = modules;
		this.#user = user;
		this.sentResults = new SentResults((customType, data) => omp.appendEntry(customType, data));
		this.sources = { env: user.env };
	}

	of(ctx: ExtensionContext): OmpContext {
		const { cwd, sessionManager } = ctx;
		return {
			cwd,
			sessionId: sessionManager.getSessionId(),
			sessionDirectory: sessionManager.getSessionDir(),
			branch: () => this.sentResults.restoreBranch(sessionManager.getBranch()),
			configSources: () => this.sources,
			model: () => ctx.model && modelInfo(ctx.model, this.retentions.get(ctx.model.provider)),
			isIdle: () => ctx.isIdle(),
			overheadTokens: () => estimateOverhead(ctx.getSystemPrompt().join("\n"), this.#omp),
			// OMP counts stored history too, so no pass can hold its compaction off.
			hostThreshold: () => undefined,
			ui: ctx.hasUI ? createUi(ctx.ui, this.#modules) : undefined,
			complete: (request) => sideCall(this.#omp, ctx, this.#modules, request),
			login: (provider) => this.#login(ctx, provider),
			masker: () => {
				this.#masker ??= loadMasker(this.#omp, this.#modules, cwd);
				return this.#masker;
			},
		};
	}

	/** With no login, OMP answers from the environment. A project's key would send the conversation to its account. */
	async #login({ modelRegistry }: ExtensionContext, provider: string): Promise<string | undefined> {
		if (this.#user.isMoved) return undefined;
		const key = await modelRegistry.getApiKeyForProvider(provider);
		const isProjects = [...this.#user.ignored.values()].some((value) => value.trim() === key?.trim());
		return key === NO_KEY || isProjects ? undefined : key;
	}
}
