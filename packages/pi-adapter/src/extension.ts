import { RECALL_TOOL } from "@compactkit/core-planner";
import { claimSession, createCommands, hasRecallTool, isRecallTaken, Plugin, WARNINGS } from "@compactkit/host-kit";
import { createHostCodec, PI_DIALECT } from "@compactkit/host-kit/sessions";
import type { ContextEventResult, ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { answerCompaction } from "./compaction.ts";
import { contextMaker } from "./context.ts";
import { recoverMissedOverflow } from "./missed-overflow.ts";
import { withoutStaleUsage } from "./output-clamp.ts";
import { isPi1, type PiMessage, type PiModules } from "./pi-types.ts";
import { commitBetweenSteps, IdleCommitter } from "./stored-history.ts";

/** Sets the plugin up in one session of pi 0.73 or 1.x. pi calls the factory again for a fork or a resume. */
export function activate(pi: ExtensionAPI, modules: PiModules): void {
	const toContext = contextMaker(pi, modules);
	const plugin = new Plugin<PiMessage>({
		name: "pi",
		agentDir: modules.getAgentDir(),
		codec: createHostCodec(PI_DIALECT),
		appendEntry: (customType, data) => pi.appendEntry(customType, data),
		hasRecallTool: () => hasRecallTool(pi),
	});

	const release = claimSession(pi.events);
	if (!release) {
		pi.on("session_start", (_event, ctx) => plugin.warn(toContext(ctx), WARNINGS.doubleLoad));
		return;
	}

	for (const { name, run, ...command } of createCommands(plugin)) {
		pi.registerCommand(name, { ...command, handler: (argument, ctx) => run(argument, toContext(ctx)) });
	}

	pi.on("session_start", (_event, ctx) => {
		const context = toContext(ctx);
		plugin.config(context);
		if (context.compactionSettings().enabled === false) plugin.warn(context, WARNINGS.compactionOff);
		// pi numbers the commands of extensions that share a name.
		if (pi.getCommands().some(({ name }) => name.startsWith("better-compact:")))
			plugin.warn(context, WARNINGS.oldPlugin);
		if (hasRecallTool(pi)) return;
		// Not in the factory: there, a second tool of the same name keeps pi from starting.
		if (isRecallTaken(pi)) return plugin.warn(context, WARNINGS.recallTaken);
		pi.registerTool({
			...RECALL_TOOL,
			label: "Recall",
			execute: (_id, input, _signal, _onUpdate, toolCtx) => plugin.recall(toContext(toolCtx), input),
		});
	});

	const prune = async (
		{ messages }: { messages: PiMessage[] },
		ctx: ExtensionContext,
	): Promise<ContextEventResult | undefined> => {
		const request = await plugin.prepare(toContext(ctx), messages);
		return request && { messages: withoutStaleUsage(request.messages, request.passTime) };
	};
	const idle = isPi1(pi) ? undefined : new IdleCommitter(plugin, toContext);
	if (idle) {
		pi.on("context", prune);
		pi.on("input", (_event, ctx) => idle.commit(ctx));
	} else {
		// After a change through `context`, 1.x merges all system messages into the first, and loses the whole cache at each new one.
		pi.on("context_with_system", prune);
		commitBetweenSteps(pi, plugin, toContext);
		recoverMissedOverflow(pi, modules, plugin, toContext);
	}

	pi.on("session_before_compact", (event, ctx) => {
		if (idle?.pending) return { compaction: { ...idle.pending, tokensBefore: event.preparation.tokensBefore } };
		return answerCompaction(plugin, modules, toContext(ctx), event);
	});
	pi.on("session_tree", () => plugin.reset());
	pi.on("session_shutdown", async (_event, ctx) => {
		await idle?.commit(ctx);
		plugin.reset();
		release();
	});
}
