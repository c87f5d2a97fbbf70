// The planner always works from original messages. A compaction that we committed only changes what the host stores,
// so it is undone here, and the request that goes out is the same before and after it.
import { type BranchEntry, isHostBreak, isOurCommit } from "./branch.ts";
import {
	type Block,
	blocksOf,
	fieldsOf,
	type HostMessage,
	imagesOf,
	type MadeMessage,
	numberOf,
	stringOf,
} from "./host-message.ts";
import { isOpaqueEntry } from "./opaque-summary.ts";
import { originalOf } from "./rewritten.ts";

export interface History<M> {
	messages: Array<M | MadeMessage>;
	/** The id of each message's entry. */
	ids: string[];
	/** How many of the messages our newest commit stands for, unless the host has compacted since. */
	committed: number;
}

/** Block for block, or the message would have another ref here than in a request. */
function toBlocks(content: unknown): Block[] {
	return blocksOf(content).flatMap((block): Block[] =>
		block.type === "text"
			? [{ type: "text", text: stringOf(block.text) }]
			: imagesOf([block]).map((image) => ({ type: "image", ...image })),
	);
}

function toMessage<M extends HostMessage>(entry: BranchEntry<M>): M | MadeMessage | undefined {
	const { customType, content, summary, fromId, tokensBefore, display } = fieldsOf(entry);
	if (entry.type === "message") return entry.message && originalOf<M>(entry.message);
	const timestamp = Date.parse(entry.timestamp);
	switch (entry.type) {
		case "custom_message":
			return {
				...entry,
				role: "custom",
				customType: stringOf(customType),
				content: toBlocks(content),
				display: display === true,
				timestamp,
			};
		case "branch_summary":
			return summary
				? { role: "branchSummary", summary: stringOf(summary), fromId: stringOf(fromId), timestamp }
				: undefined;
		case "compaction":
			return { role: "compactionSummary", summary: stringOf(summary), tokensBefore: numberOf(tokensBefore), timestamp };
		default:
			return undefined;
	}
}

function withContent<T extends HostMessage>(message: T, content: unknown): T {
	return { ...message, content };
}

/** The place of a compaction's first kept entry. With an unknown id, hosts keep nothing from before the compaction. */
function firstKept(branch: readonly BranchEntry[], compaction: number): number {
	const id = fieldsOf(branch[compaction]).firstKeptEntryId;
	const index = branch.findIndex((entry) => entry.id === id);
	return index >= 0 && index < compaction ? index : compaction;
}

/** The branch's messages, from the newest summary of the host's own that can be quoted, or else from the start. */
export function historyOf<M extends HostMessage>(branch: readonly BranchEntry<M>[]): History<M> {
	const base = branch.findLastIndex((entry) => isHostBreak(entry) && !isOpaqueEntry(entry));
	const latest = branch.findLastIndex((entry) => entry.type === "compaction" || isHostBreak(entry));
	const committedEnd = branch[latest] && isOurCommit(branch[latest]) ? firstKept(branch, latest) : 0;
	// pi 1.x lets extensions rewrite or omit a message for good.
	const edits = new Map(
		branch.flatMap(
			(entry): Array<[unknown, unknown]> =>
				entry.type === "context_edit" ? [[fieldsOf(entry).targetId, fieldsOf(entry).replacement]] : [],
		),
	);

	const history: History<M> = { messages: [], ids: [], committed: 0 };
	const add = (entry: BranchEntry<M> | undefined): void => {
		const message = entry && toMessage(entry);
		const edit = edits.get(entry?.id);
		if (!entry || !message || edit === null) return;
		history.messages.push(edit ? withContent(message, blocksOf(fieldsOf(edit).content)) : message);
		history.ids.push(entry.id);
	};
	add(branch[base]);
	for (let index = base < 0 ? 0 : firstKept(branch, base); index < branch.length; index++) {
		if (index === committedEnd && index > 0) history.committed = history.messages.length;
		if (branch[index]?.type !== "compaction") add(branch[index]);
	}
	return history;
}
