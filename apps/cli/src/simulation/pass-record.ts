import type { Description, Plan } from "@compactkit/core-planner";
import { type Measured, stringsIn, tokensOf } from "./measured.ts";
import type { Played } from "./play.ts";

const LISTED = 8;
const LABEL_CHARS = 120;

export interface Item {
	label: string;
	tokens: number;
}

/** What a pass, or the host's own compaction, did before one request. */
export interface PassRecord {
	/** The request's index. */
	index: number;
	reason: Plan["reason"] | "host";
	before: number;
	after: number;
	/** The largest outputs that left the request or became stubs. */
	cut: Item[];
	/** Missing for the host's compaction. */
	detail?: Pick<Description, "byKind" | "kept"> & { freed: Plan["tokens"]["freed"] };
}

/** Every output among the messages, named for its call. */
function outputsIn(messages: readonly Measured[]): Array<Item & { message: Measured }> {
	const calls = new Map<string, string>();
	return messages.flatMap((message) =>
		message.view.parts.flatMap((part) => {
			if (part.type === "call") {
				const subject = part.action?.path ?? stringsIn(part.input)[0] ?? "";
				calls.set(part.id, `${part.tool} ${subject.slice(0, LABEL_CHARS).split("\n")[0]}`);
			}
			const label = part.type === "result" ? calls.get(part.callId) : part.type === "attachment" && part.label;
			return label ? { label, tokens: tokensOf(part), message } : [];
		}),
	);
}

/** `previous` is the request before. */
export async function recordPass(
	{ request, tokens, pass, hostCompaction }: Played,
	previous: readonly Measured[],
	index: number,
): Promise<PassRecord | undefined> {
	const before = hostCompaction?.before ?? pass?.plan.tokens.before;
	if (before === undefined) return undefined;
	const stillSent = new Set(request.map(({ fingerprint }) => fingerprint));
	const cut = outputsIn(previous)
		.filter(({ message }) => !stillSent.has(message.fingerprint))
		.sort((a, b) => b.tokens - a.tokens)
		.slice(0, LISTED)
		.map(({ label, tokens }) => ({ label, tokens }));
	const record = { index, before, after: tokens, cut };
	if (hostCompaction || !pass) return { ...record, reason: "host" };
	const { byKind, kept } = await pass.describe();
	const detail = { byKind, kept: kept.slice(0, LISTED), freed: pass.plan.tokens.freed };
	return { ...record, reason: pass.plan.reason, detail };
}
