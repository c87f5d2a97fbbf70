// OMP's own compaction may leave pictures or a provider's checkpoint in place of a summary. These cannot be quoted, so
// our next commit starts from the history behind them. Usage figures from either side of such a summary describe
// other requests, and would make a commit that is far too large look as if it fitted.
import { type BranchEntry, isHostBreak } from "./branch.ts";
import { type Fields, fieldsOf, type HostMessage, listOf } from "./host-message.ts";

const NO_INPUT = { input: 0, cacheRead: 0, cacheWrite: 0 };

export function isOpaqueEntry(entry: BranchEntry): boolean {
	return isHostBreak(entry) && Object.keys(fieldsOf(fieldsOf(entry).preserveData)).length > 0;
}

/** An edit of such a message's text has no effect. */
export function isOpaqueMessage({ role, blocks, images, providerPayload }: Fields): boolean {
	if (role === "assistant") return false;
	return Boolean(providerPayload) || (role === "compactionSummary" && listOf(blocks ?? images).length > 0);
}

/** Whether the host now sends such a summary. */
export function isBehindOpaqueSummary(branch: readonly BranchEntry[]): boolean {
	const latest = branch.findLast((entry) => entry.type === "compaction" || isHostBreak(entry));
	return latest !== undefined && isOpaqueEntry(latest);
}

export function withoutUsage<M extends HostMessage>(message: M): M {
	const { role, usage } = fieldsOf(message);
	return role === "assistant" ? { ...message, usage: { ...fieldsOf(usage), ...NO_INPUT } } : message;
}
