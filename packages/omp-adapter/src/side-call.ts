import { answerOf, type Masker, SIDE_CALL_TOKENS, type SideCall } from "@compactkit/host-kit";
import type { ExtensionAPI, ExtensionContext } from "@oh-my-pi/pi-coding-agent";
import { isSwitchedOff } from "./host-setting.ts";
import type { OmpModules } from "./omp-types.ts";

/** Calls the session's model with OMP's credentials. */
export async function sideCall(
	omp: ExtensionAPI,
	{ model, modelRegistry, sessionManager }: ExtensionContext,
	modules: OmpModules,
	{ instructions, text, effort, signal }: SideCall,
): Promise<ReturnType<typeof answerOf>> {
	if (!model) throw new Error("no model is selected");
	const wanted: string | undefined = effort === "inherit" ? omp.getThinkingLevel() : effort;
	// OMP refuses an effort that the model does not list.
	const efforts = model.thinking?.efforts ?? [];
	const reasoning = efforts.find((each) => each === wanted) ?? (wanted === "max" ? efforts.at(-1) : undefined);
	const reply = await modules.completeSimple(
		model,
		{ systemPrompt: [instructions], messages: [{ role: "user", content: text, timestamp: Date.now() }] },
		{
			apiKey: modelRegistry.resolver(model, sessionManager.getSessionId()),
			maxTokens: Math.min(SIDE_CALL_TOKENS, model.maxTokens ?? SIDE_CALL_TOKENS),
			cacheRetention: "none",
			reasoning,
			signal,
		},
	);
	return answerOf(reply);
}

/** Handlers see text before OMP masks its secrets, and side calls do not pass through its masking. */
export async function loadMasker(omp: ExtensionAPI, modules: OmpModules, cwd: string): Promise<Masker> {
	const secrets = isSwitchedOff(omp, "secrets.enabled")
		? undefined
		: await modules.buildSecretObfuscator(cwd, omp.pi.getAgentDir());
	return { mask: (text) => secrets?.obfuscate(text) ?? text, unmask: (text) => secrets?.deobfuscate(text) ?? text };
}
