// At a compaction pi 1.x merges all system messages so far into one at the start. Where the model takes them in
// mid-conversation, a commit would then change the prefix with no pass, and cost a second rewrite.
import { isDeepStrictEqual } from "node:util";
import { type BranchEntry, isHostBreak } from "./sessions/branch.ts";
import { historyOf } from "./sessions/history.ts";
import { fieldsOf, type HostMessage, listOf, type MadeMessage } from "./sessions/host-message.ts";

/** Takes the host's messages, and gives the whole history, or `undefined` if another extension has reshaped them. */
export type Unmerge<M> = (
	messages: readonly M[],
) => { messages: Array<M | MadeMessage>; committed: number } | undefined;

/** For a branch whose newest compaction is ours, and that has every system message, with one at its start as pi demands. */
export function systemUnmerger<M extends HostMessage>(branch: readonly BranchEntry<M>[]): Unmerge<M> | undefined {
	const at = branch.findLastIndex(({ type }) => type === "compaction");
	const { systemMessage } = fieldsOf(branch[at]);
	if (!systemMessage || branch.some(isHostBreak)) return undefined;
	const { messages: stored, committed } = historyOf(branch.slice(0, at + 1));
	if (stored[0]?.role !== "system") return undefined;
	const expected = outlineOf(systemMessage);

	return ([merged, _summary, ...rest]) => {
		if (!isDeepStrictEqual(outlineOf(merged), expected)) return undefined;
		const messages = stored.slice(0, committed);
		let taken = 0;
		for (const kept of stored.slice(committed)) {
			const message = kept.role === "system" ? kept : rest[taken++];
			if (message?.role !== kept.role) return undefined;
			messages.push(message);
		}
		return { messages: messages.concat(rest.slice(taken)), committed };
	};
}

/** All but the tools' schemas, which take too long to compare on every request. */
function outlineOf(message: unknown): unknown[] {
	const { content, sections, toolsAdded } = fieldsOf(message);
	const tools = listOf(toolsAdded).map(fieldsOf);
	return [
		content,
		...Object.values(fieldsOf(sections)),
		...tools.flatMap(({ name, description }) => [name, description]),
	];
}
