import { join } from "node:path";
import { createUi, estimateOverhead, type HostContext } from "@compactkit/host-kit";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { hostThreshold, readCompactionSettings } from "./host-threshold.ts";
import { modelInfo } from "./model-info.ts";
import { type CompactionSettings, isPi1, type PiMessage, type PiModules } from "./pi-types.ts";
import { sideCall } from "./side-call.ts";

export interface PiContext extends HostContext<PiMessage> {
	compactionSettings(): CompactionSettings;
}

export type ToContext = (ctx: ExtensionContext) => PiContext;

/** Makes the function that turns pi's context into the kit's. */
export function contextMaker(pi: ExtensionAPI, modules: PiModules): ToContext {
	let settings: CompactionSettings | undefined;
	return (ctx) => {
		const { cwd, sessionManager } = ctx;
		const compactionSettings = (): CompactionSettings => {
			settings ??= readCompactionSettings(pi, modules, cwd);
			return settings;
		};
		return {
			cwd,
			sessionId: sessionManager.getSessionId(),
			sessionDirectory: sessionManager.getSessionFile() ? sessionManager.getSessionDir() : "",
			branch: () => sessionManager.getBranch(),
			configSources: () => ({
				env: process.env,
				// 0.73 has no notion of trust, and loads a project's extensions unasked.
				projectFile: !isPi1(pi) || ctx.isProjectTrusted() ? join(cwd, ".pi", "better-compact.json") : undefined,
			}),
			model: () => modelInfo(ctx),
			isIdle: () => ctx.isIdle(),
			// 1.x has the system prompt and the tools among the messages.
			overheadTokens: () => (isPi1(pi) ? 0 : estimateOverhead(ctx.getSystemPrompt(), pi)),
			compactionSettings,
			hostThreshold: () => hostThreshold(compactionSettings(), ctx.model),
			ui: ctx.hasUI ? createUi(ctx.ui, modules) : undefined,
			complete: (request) => sideCall(pi, ctx, modules, request),
			login: (provider) => ctx.modelRegistry.getApiKeyForProvider(provider),
		};
	};
}
