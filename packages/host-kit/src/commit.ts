import { type Decline, estimateTokens, type Folded, type Plan, requestLimit } from "@compactkit/core-planner";
import type { Session } from "./session.ts";
import { type BranchEntry, COMMIT_DETAILS } from "./sessions/branch.ts";
import { historyOf } from "./sessions/history.ts";
import type { HostMessage, MadeMessage } from "./sessions/host-message.ts";

/** Hosts print a stored summary as it is. Pruned requests are built from the originals, which keep these. */
const TERMINAL_CONTROL = /(?![\t\n\r])\p{Cc}/gu;
/** Prompts above this share of the headroom leave too little for the digest and one step. */
const CROWDED = 0.7;

export interface CommitRequest<M extends HostMessage> {
	branch: readonly BranchEntry<M>[];
	reason: "manual" | "threshold" | "overflow";
	instructions?: string;
	/** The most that the host accepts afterwards, the system prompt and tools included. */
	headroom: number;
	/** The host's own count of messages, where it holds that against the headroom too. */
	hostCount?(messages: ReadonlyArray<M | MadeMessage>): number;
	/** A manual compaction waits for summaries until this signal. */
	signal?: AbortSignal;
}

/** What both hosts take as the result of a compaction. */
export interface Commit {
	summary: string;
	firstKeptEntryId: string;
	details: typeof COMMIT_DETAILS;
}

export interface Declined {
	declined: Decline;
	/** Whether pruning can keep requests valid with no compaction at all. */
	canWait: boolean;
	/** Set where it is the prompts that leave no headroom. */
	isForPrompts?: boolean;
}

/** Supplies a committed compaction: the plan in force where it frees enough, since that costs no rewrite, or a new pass. */
export async function commit<M extends HostMessage>(
	session: Session<M>,
	request: CommitRequest<M>,
): Promise<Commit | Declined> {
	const { compactor, config, jev } = session;
	const { reason, headroom, hostCount } = request;
	const history = historyOf(request.branch);
	const info = session.requestInfo(history.committed);
	if (!info) return { declined: "failed", canWait: false };

	await session.loadMasker();
	const sizeOf = ({ digest, end, tokens }: Folded): number => {
		const summary: MadeMessage = { role: "user", content: [{ type: "text", text: digest }], timestamp: 0 };
		if (!hostCount) return tokens;
		// The system prompt and tools are in that count at our estimate. The digest shows how much higher the host's runs.
		const overhead = hostCount([]);
		const scale = Math.max(1, (hostCount([summary]) - overhead) / estimateTokens(digest));
		return Math.max(tokens, hostCount([summary, ...history.messages.slice(end)]) + overhead * (scale - 1));
	};
	const pass = async (maxTokens: number): Promise<Plan | Decline> => {
		if (jev) jev.isCommitting = true;
		const plan = await compactor.compact(history.messages, {
			...info,
			reason: reason === "threshold" ? "commit" : reason,
			fold: true,
			maxTokens,
			instructions: request.instructions?.trim() || undefined,
			waitUntil: reason === "manual" ? request.signal : undefined,
		});
		if (jev) jev.isCommitting = false;
		return plan;
	};
	const decline = async (declined: Decline): Promise<Declined> => {
		if (declined === "failed") return { declined, canWait: false };
		const { system, prompts } = (await compactor.describe(history.messages, info)).byKind;
		const folds = config.automatic && config.preset !== "verbatim";
		return {
			declined,
			canWait: folds && system + prompts < requestLimit(info.model),
			isForPrompts: declined === "too-large" && system + prompts > headroom * CROWDED,
		};
	};
	let folded = reason === "threshold" ? await compactor.folded(history.messages, info) : undefined;
	if (!folded || folded.end <= history.committed || sizeOf(folded) > headroom) {
		const plan = await pass(headroom);
		if (typeof plan === "string") return decline(plan);
		folded = await compactor.folded(history.messages, info);
		// A host that counts more than the provider does would cut the tail itself, newest results included.
		const excess = folded && hostCount ? sizeOf(folded) / headroom : 0;
		if (excess > 1) {
			await pass(plan.tokens.after / excess);
			folded = await compactor.folded(history.messages, info);
		}
	}
	session.showWidget();
	// Hosts do not check this id, and drop the whole tail if it is unknown.
	const firstKeptEntryId = folded && history.ids[folded.end];
	if (!folded || !firstKeptEntryId) return decline("too-large");
	session.noteCommit();
	return { summary: folded.digest.replace(TERMINAL_CONTROL, "\uFFFD"), firstKeptEntryId, details: COMMIT_DETAILS };
}
