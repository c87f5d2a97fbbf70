import type { CompactorEvent } from "@compactkit/core-planner";
import { causeOf } from "./config/wording.ts";
import type { Notices } from "./notices.ts";
import type { HostMessage } from "./sessions/host-message.ts";
import { formatTokens } from "./views/format.ts";
import { WARNINGS } from "./warnings.ts";

const CONSEQUENCE = {
	pass: "A pass failed, so the last plan stays in force",
	storage: "Cut output could not be written to disk, so only the recall tool can get it back",
	scoring: "Jev could not score, so the local scorer stands in",
	summary: "A summary failed, so an excerpt stands in",
};

/** Logs what the planner reports, and tells the user what they should know. */
export function announce<M extends HostMessage>(event: CompactorEvent, notices: Notices<M>): void {
	switch (event.type) {
		case "plan": {
			const { reason, tokens, recovery } = event.plan;
			notices.log("info", `pass (${reason}): ${tokens.before}->${tokens.after} tokens`);
			if (!recovery.tool && recovery.directory === undefined) notices.warnOnce(WARNINGS.noWayBack);
			break;
		}
		case "little-gain":
			notices.warnOnce(
				`The context is at ${formatTokens(event.tokens)} tokens, and a pass would free too little of it.`,
				event.type,
			);
			break;
		case "prompts-too-large":
			notices.warnOnce(
				`Your prompts alone take ${formatTokens(event.tokens)} tokens, and a request may have ${formatTokens(event.limit)}. ` +
					"Switch to a model with a larger window, start a new session, or set custom.prefixSummary to let old prompts be summarised.",
				event.type,
			);
			break;
		case "error":
			notices.warnOnce(`${CONSEQUENCE[event.during]}: ${causeOf(event.error)}`, event.during);
			break;
	}
}
