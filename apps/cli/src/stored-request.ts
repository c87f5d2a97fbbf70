import { Compactor } from "@compactkit/core-planner";
import { type HostMessage, historyOf, latestPlan, type SessionFile } from "@compactkit/host-kit/sessions";
import { HOSTS } from "./simulation/hosts.ts";

/** The messages that the session's next request would start with: under its stored plan, or as the host holds them. */
export async function storedRequest({ host, branch }: SessionFile): Promise<HostMessage[]> {
	const plan = latestPlan(branch);
	if (plan) {
		const { messages, committed } = historyOf(branch);
		const compactor = new Compactor({ codec: HOSTS[host].codec, plan });
		// With no pass to make, the window decides nothing.
		const request = await compactor.apply(messages, { model: { window: Number.POSITIVE_INFINITY } });
		if (compactor.status.foldEnd >= committed) return request;
	}
	// Without their marks, all compactions are taken for plain summaries of the host's own.
	const unmarked = { details: undefined, preserveData: undefined };
	return historyOf(branch.map((entry) => (entry.type === "compaction" ? { ...entry, ...unmarked } : entry))).messages;
}
