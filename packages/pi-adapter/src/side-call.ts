import { answerOf, SIDE_CALL_TOKENS, type SideCall } from "@compactkit/host-kit";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { isPi1, type PiModules } from "./pi-types.ts";

/** Calls the session's model with pi's credentials. */
export async function sideCall(
	pi: ExtensionAPI,
	ctx: ExtensionContext,
	modules: PiModules,
	{ instructions, text, effort, signal }: SideCall,
): Promise<{ text: string; dollars: number }> {
	const { model, modelRegistry } = ctx;
	if (!model) throw new Error("no model is selected");
	const level = effort === "inherit" ? pi.getThinkingLevel() : effort;
	const reasoning = !model.reasoning || level === "off" ? undefined : level === "max" ? ("xhigh" as const) : level;
	const request = {
		systemPrompt: instructions,
		messages: [{ role: "user" as const, content: text, timestamp: Date.now() }],
	};
	const options = {
		maxTokens: Math.min(SIDE_CALL_TOKENS, model.maxTokens),
		reasoning,
		signal,
		cacheRetention: "none" as const,
	};

	if (isPi1(pi)) {
		// This route also reaches providers that extensions register.
		const reply = await modelRegistry.streamSimple(model, request, options).result();
		if (!signal.aborted)
			pi.appendUsage({ kind: "compactkit", provider: reply.provider, model: reply.model, usage: reply.usage });
		return answerOf(reply);
	}
	const auth = await modelRegistry.getApiKeyAndHeaders(model);
	if (!auth.ok) throw new Error(auth.error);
	const headers = Object.fromEntries(
		Object.entries(auth.headers ?? {}).flatMap(([name, value]) => (value === null ? [] : [[name, value]])),
	);
	return answerOf(await modules.completeSimple(model, request, { ...options, apiKey: auth.apiKey, headers }));
}
