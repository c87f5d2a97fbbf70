import type { CommitRequest, Plugin } from "@compactkit/host-kit";
import type {
	AutoCompactionStartEvent,
	ExtensionAPI,
	ExtensionContext,
	SessionBeforeCompactEvent,
	SessionBeforeCompactResult,
} from "@oh-my-pi/pi-coding-agent";
import type { Contexts } from "./context.ts";
import { countAsOmp, headroomOf } from "./headroom.ts";
import type { OmpMessage, OmpModules } from "./omp-types.ts";
import { type Rewrite, rewriteInPlace } from "./rewrite-in-place.ts";

type Cause = AutoCompactionStartEvent["reason"] | "manual";

/** OMP gives a handler 30 seconds, and Jev may need 10 of them. */
const SUMMARY_WAIT_MS = 15_000;

const PROMPTS_SUMMARISED =
	"Your prompts alone take more room than OMP allows after a compaction, so OMP will summarise them. " +
	"To keep prompts word for word, switch to a model with a larger window, or start a new session.";

/** A threshold commit may keep the request as it is. A reply that ran out of room needs a smaller one. */
const REASONS: Record<Cause, CommitRequest<OmpMessage>["reason"]> = {
	threshold: "threshold",
	idle: "threshold",
	overflow: "overflow",
	incomplete: "manual",
	manual: "manual",
};

/** Answers OMP's own compaction. With no result, OMP goes on to its own methods. */
export function supplyCompaction(
	omp: ExtensionAPI,
	modules: OmpModules,
	plugin: Plugin<OmpMessage>,
	contexts: Contexts,
): void {
	// The hook does not say why it is called. Only an automatic compaction is announced.
	let cause: Cause = "manual";
	omp.on("auto_compaction_start", ({ reason }) => {
		cause = reason;
	});
	omp.on("auto_compaction_end", () => {
		cause = "manual";
	});

	const answer = async (
		event: SessionBeforeCompactEvent & { supportsRewrite?: boolean },
		ctx: ExtensionContext,
	): Promise<(SessionBeforeCompactResult & { rewrite?: Rewrite[] }) | undefined> => {
		const { preparation, branchEntries, customInstructions, signal } = event;
		const window = ctx.model?.contextWindow;
		if (!window) return undefined;
		const context = contexts.of(ctx);
		const branch = contexts.sentResults.restoreBranch(branchEntries);
		const headroom = headroomOf(modules, window, preparation);
		const result = await plugin.commit(context, {
			branch,
			reason: REASONS[cause],
			instructions: customInstructions,
			headroom,
			hostCount: (messages) => context.overheadTokens() + countAsOmp(modules, ctx.model, messages),
			signal: AbortSignal.any([signal, AbortSignal.timeout(SUMMARY_WAIT_MS)]),
		});
		if ("declined" in result) {
			if (result.isForPrompts) plugin.notices.warnOnce(PROMPTS_SUMMARISED, "prompts-too-large");
			return undefined;
		}
		const rewrite = event.supportsRewrite && (await rewriteInPlace(plugin, context, branch, headroom));
		return rewrite ? { rewrite } : { compaction: { ...result, tokensBefore: preparation.tokensBefore } };
	};
	omp.on("session_before_compact", answer);
}
