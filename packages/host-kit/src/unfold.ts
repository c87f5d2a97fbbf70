import { type BranchEntry, isOurCommit } from "./sessions/branch.ts";
import { historyOf } from "./sessions/history.ts";
import { type Fields, fieldsOf, type HostMessage, type MadeMessage, stringOf } from "./sessions/host-message.ts";
import { systemUnmerger, type Unmerge } from "./system-messages.ts";

/** The messages that a host gave us, with the originals in place of the summary that we committed. */
export interface Unfolded<M> {
	messages: ReadonlyArray<M | MadeMessage>;
	/** The index of the first message after those originals, or 0 if there are none. */
	committed: number;
}

/** The summary of the host's newest compaction, which comes first but for system messages. */
function summaryIn(messages: readonly HostMessage[]): Fields | undefined {
	const first = fieldsOf(messages.find(({ role }) => role !== "system"));
	return first.role === "compactionSummary" ? first : undefined;
}

/** Tells one summary from another without reading it, since that would be done on every request. */
export function summaryStamp(messages: readonly HostMessage[]): string | undefined {
	const summary = summaryIn(messages);
	return summary && `${summary.timestamp}:${stringOf(summary.summary).length}`;
}

/** Reads the branch only when the summary changes. */
export class Unfolder<M extends HostMessage> {
	#known: { stamp: string; originals: Array<M | MadeMessage>; unmerge: Unmerge<M> | undefined } | undefined;

	unfold(messages: readonly M[], branch: () => readonly BranchEntry<M>[]): Unfolded<M> {
		const stamp = summaryStamp(messages);
		if (stamp === undefined) return { messages, committed: 0 };
		const at = messages.findIndex(({ role }) => role === "compactionSummary");
		if (this.#known?.stamp !== stamp) {
			const summary = stringOf(summaryIn(messages)?.summary);
			this.#known = { stamp, originals: originalsOf(branch(), summary), unmerge: systemUnmerger(branch()) };
		}
		const { originals, unmerge } = this.#known;
		if (originals.length === 0) return { messages, committed: 0 };
		const unmerged = unmerge?.(messages);
		if (unmerged) return unmerged;
		const before: Array<M | MadeMessage> = messages.slice(0, at);
		return { messages: before.concat(originals, messages.slice(at + 1)), committed: at + originals.length };
	}
}

function originalsOf<M extends HostMessage>(
	branch: readonly BranchEntry<M>[],
	summary: string,
): Array<M | MadeMessage> {
	const latest = branch.findLast(({ type }) => type === "compaction");
	if (!latest || !isOurCommit(latest) || fieldsOf(latest).summary !== summary) return [];
	const { messages, committed } = historyOf(branch);
	// A compaction carries the system messages before it over by itself.
	return messages.slice(0, committed).filter(({ role }) => role !== "system");
}
