// pi 1.x gives an overflow up without calling any hook when fewer than `keepRecentTokens` follow the last compaction.
// Our commits keep a shorter tail than that, so without this they would switch its recovery off for a while.

import { requestLimit } from "@compactkit/core-planner";
import type { Plugin } from "@compactkit/host-kit";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { ToContext } from "./context.ts";
import type { PiMessage, PiModules } from "./pi-types.ts";

/** Compacts and goes on, once, after an overflow that pi has not tried to recover from. */
export function recoverMissedOverflow(
	pi: ExtensionAPI,
	{ isContextOverflow }: PiModules,
	plugin: Plugin<PiMessage>,
	toContext: ToContext,
): void {
	pi.on("agent_before_settle", async (event, ctx) => {
		// pi takes the failed reply out of the context before it tries, and only before its one try.
		if (event.outcome !== "error" || !event.context.canContinue) return undefined;
		const context = toContext(ctx);
		const branch = ctx.sessionManager.getBranch();
		const last = branch.findLast((entry) => entry.type === "message" || entry.type === "compaction");
		const model = context.model();
		if (!model || last?.type !== "message" || last.message.role !== "assistant") return undefined;
		if (!isContextOverflow({ ...last.message, content: [], stopReason: "error" })) return undefined;
		const result = await plugin.commit(context, { branch, reason: "overflow", headroom: requestLimit(model) });
		if ("declined" in result) return undefined;
		return { entries: [...event.entries, { type: "compaction", ...result }], continue: true };
	});
}
