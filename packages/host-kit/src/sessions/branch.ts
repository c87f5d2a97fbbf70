import { fieldsOf, type HostMessage } from "./host-message.ts";

/** An entry of a session's branch. Other fields depend on its type. */
export interface BranchEntry<M extends HostMessage = HostMessage> {
	type: string;
	id: string;
	timestamp: string;
	message?: M;
}

/** Marks a compaction entry as ours, in its `details`. */
export const COMMIT_DETAILS = { compactkit: 1 } as const;

export function isOurCommit(entry: BranchEntry): boolean {
	return entry.type === "compaction" && fieldsOf(fieldsOf(entry).details).compactkit === COMMIT_DETAILS.compactkit;
}

/** Whether the host replaced the history here by itself: with a compaction of its own, or OMP's `/clear`. */
export function isHostBreak(entry: BranchEntry): boolean {
	return entry.type === "reset_boundary" || (entry.type === "compaction" && !isOurCommit(entry));
}

/** pi 1.x logs each time that it keeps a cache warm. */
export function isCacheRefresh(entry: BranchEntry): boolean {
	return entry.type === "usage" && fieldsOf(entry).kind === "cache_warm";
}
