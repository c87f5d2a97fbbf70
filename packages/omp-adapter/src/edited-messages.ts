import type { Edit } from "@compactkit/core-planner";
import type { Fields } from "@compactkit/host-kit/sessions";
import type { OmpMessage } from "./omp-types.ts";

/** What OMP must find on an edited message for the edit to work. */
export function markEdited({ role }: Fields, { outputs }: Edit, passTime: number): Fields {
	// On the Responses API a reply is replayed from this payload, whatever its content says.
	if (role === "assistant") return { providerPayload: undefined };
	// OMP drops bound reasoning that is older than this stamp. A fresh time would drop new reasoning at each request.
	return role === "toolResult" && outputs?.size ? { prunedAt: passTime } : {};
}

/** A reply's payload without `dt` is a snapshot of the whole conversation, and would bring back all that was cut. */
export function withoutSnapshot(message: OmpMessage): OmpMessage {
	if (message.role !== "assistant" || message.providerPayload?.type !== "openaiResponsesHistory") return message;
	return message.providerPayload.dt ? message : { ...message, providerPayload: undefined };
}
