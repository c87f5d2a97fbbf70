import { requestLimit } from "@compactkit/core-planner";
import { type Plugin, SUMMARY_WAIT_MS } from "@compactkit/host-kit";
import type { SessionBeforeCompactEvent, SessionBeforeCompactResult } from "@earendil-works/pi-coding-agent";
import type { PiContext } from "./context.ts";
import type { PiMessage, PiModules } from "./pi-types.ts";

type Event = Omit<SessionBeforeCompactEvent, "reason"> & Partial<Pick<SessionBeforeCompactEvent, "reason">>;

/** 0.73 does not say why it compacts, so that is read off the branch, with pi's own test for an overflow. */
function reasonOf(
	{ reason, branchEntries, preparation, customInstructions }: Event,
	{ isContextOverflow }: PiModules,
	{ window, threshold }: { window: number; threshold: number },
): SessionBeforeCompactEvent["reason"] {
	if (reason) return reason;
	if (customInstructions) return "manual";
	const last = branchEntries.findLast((entry) => entry.type === "message")?.message;
	const reply = last?.role === "assistant" ? last : undefined;
	const stopReason = (["error", "length"] as const).find((each) => each === reply?.stopReason) ?? "stop";
	if (reply && isContextOverflow({ ...reply, content: [], stopReason }, window)) return "overflow";
	return preparation.tokensBefore > threshold ? "threshold" : "manual";
}

/** Answers pi's own compaction. With no result, pi writes its own summary. */
export async function answerCompaction(
	plugin: Plugin<PiMessage>,
	modules: PiModules,
	context: PiContext,
	event: Event,
): Promise<SessionBeforeCompactResult | undefined> {
	const model = context.model();
	if (!model) return undefined;
	const limit = requestLimit(model);
	const threshold = context.hostThreshold() ?? limit;
	const reason = reasonOf(event, modules, { window: model.window, threshold });
	const result = await plugin.commit(context, {
		branch: event.branchEntries,
		reason,
		instructions: event.customInstructions,
		// Above its threshold pi would only ask again after the next step.
		headroom: reason === "threshold" ? Math.min(threshold, limit) : limit,
		signal: AbortSignal.any([event.signal, AbortSignal.timeout(SUMMARY_WAIT_MS)]),
	});
	if (!("declined" in result)) return { compaction: { ...result, tokensBefore: event.preparation.tokensBefore } };
	// Cancelling an overflow compaction would end the turn, so only the threshold is ever put off.
	return reason === "threshold" && result.canWait ? { cancel: true } : undefined;
}
