// A build of OMP whose event has `supportsRewrite` takes new bodies for stored messages in place of a summary. Each
// keeps its id, role and place, and none can be deleted. So outputs shrink to a note, and the rest stays as it is.
import { dirname } from "node:path";
import { estimateTokens, type Part } from "@compactkit/core-planner";
import type { Plugin } from "@compactkit/host-kit";
import { type BranchEntry, historyOf, isBehindOpaqueSummary, withOriginal } from "@compactkit/host-kit/sessions";
import type { OmpContext } from "./context.ts";
import type { OmpMessage } from "./omp-types.ts";

export interface Rewrite {
	entryId: string;
	message: OmpMessage;
}

/** Stores the plan in force as rewrites. Gives `undefined` where only a summary can make enough room. */
export async function rewriteInPlace(
	plugin: Plugin<OmpMessage>,
	context: OmpContext,
	branch: readonly BranchEntry<OmpMessage>[],
	headroom: number,
): Promise<Rewrite[] | undefined> {
	const { codec } = plugin.host;
	const session = plugin.session(context);
	const { plan } = session.compactor;
	const { messages, ids, committed } = historyOf(branch);
	const info = session.requestInfo(committed);
	const folded = info && (await session.compactor.folded(messages, info));
	const transcript = plan?.transcripts.at(-1);
	// Without a transcript, the notes would point nowhere. Behind pictures, the entries are not what OMP sends.
	if (!plan || !folded || !transcript || isBehindOpaqueSummary(branch)) return undefined;

	const note = `[compactkit: Removed. The transcripts in ${dirname(transcript.path)} have all of it.]`;
	// What the digest quotes whole is what the plan keeps: answers, the todo list, skills, the working set.
	const goes = (part: Part): boolean =>
		(part.type === "result" || part.type === "attachment") &&
		(Boolean(part.images?.length) || (part.text.length > note.length && !folded.digest.includes(part.text.trim())));
	const sizeOf = (part: Part): number => estimateTokens(part.type === "call" ? JSON.stringify(part) : part.text);

	const stored = new Set(branch.flatMap(({ id, type }) => (type === "message" ? id : [])));
	const rewrite: Rewrite[] = [];
	// An earlier summary stays, and is no larger than the digest that would have replaced it.
	let estimate = committed > 0 ? 0 : -estimateTokens(folded.digest);
	for (const [index, original] of messages.slice(committed, folded.end).entries()) {
		const entryId = ids[committed + index] ?? "";
		const { role, parts } = codec.read(original);
		const mayChange = stored.has(entryId) && (role === "tool" || role === "user");
		const outputs = new Map(parts.flatMap((part, at) => (mayChange && goes(part) ? [[at, note]] : [])));
		for (const [at, part] of parts.entries()) estimate += outputs.has(at) ? estimateTokens(note) : sizeOf(part);
		const edited = outputs.size > 0 ? codec.edit(original, { outputs }, plan.time) : undefined;
		if (edited) rewrite.push({ entryId, message: withOriginal(edited, original) });
	}
	return rewrite.length > 0 && folded.tokens + estimate * plan.sizing.scale <= headroom ? rewrite : undefined;
}
