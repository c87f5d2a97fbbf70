import {
	type Conversation,
	firstUnanswered,
	isLasting,
	isPrompt,
	type Piece,
	piecesIn,
} from "../conversation/model.ts";
import type { Layout } from "../layout.ts";
import type { Plan, Recalled } from "../plan.ts";
import { recency } from "../score/look-back.ts";
import { markSeen } from "../score/rank.ts";
import type { Chunk, Scanner } from "../score/scan.ts";
import { namesFileOf } from "../score/steer.ts";
import { fileKey, survey } from "../score/survey.ts";
import { toExcerpts } from "../score/to-excerpts.ts";

const RECALL_TOKENS = 1000;
/** A name that stands in more chunks than this points at nothing in particular. */
const COMMON_NAME = 12;

/** What may point at cut material: prompts and failed calls that the model has not answered yet. */
export function cuesOf(conversation: Conversation): Piece[] {
	return piecesIn(conversation, firstUnanswered(conversation)).flatMap((piece) => {
		if (isPrompt(piece)) return [piece];
		return piece.isError && piece.partner ? [piece.partner, piece] : [];
	});
}

/** Makes the test of whether the request shows a chunk. */
function shownTest(plan: Plan, layout: Layout): (chunk: Chunk) => boolean {
	const excerpts = [plan.fold?.workingSet, plan.fold?.pinned, ...plan.recalled.map((each) => each.excerpts)].flat();
	const spans = new Map<string, number[]>();
	for (const excerpt of excerpts)
		if (excerpt) spans.set(excerpt.ref, [...(spans.get(excerpt.ref) ?? []), ...excerpt.spans]);
	const cut = new Set(plan.cuts.map(({ ref }) => ref));
	const firstWhole = plan.fold?.verbatim ? 0 : layout.foldEnd;
	return ({ piece, start }) => {
		if (isLasting(piece) || (piece.entry.index >= firstWhole && !cut.has(piece.ref))) return true;
		return (
			spans.get(piece.ref)?.some((from, at, all) => at % 2 === 0 && from <= start && start < (all[at + 1] ?? 0)) ??
			false
		);
	};
}

interface Request {
	conversation: Conversation;
	scanner: Scanner;
	plan: Plan;
	layout: Layout;
	cues: readonly Piece[];
	/** The room that the request has left. */
	tokens: number;
}

/** Finds cut chunks that hold a rare name or a line of the cues which nothing visible shows, or come from a file that they name. */
export function recallUnasked({ conversation, scanner, plan, layout, cues, tokens }: Request): Omit<Recalled, "after"> {
	const { chunks, seen, removed, files, now } = survey(conversation, scanner);
	const isShown = shownTest(plan, layout);
	const visible = new Uint8Array(seen.length);
	const wanted = new Uint8Array(seen.length);
	const hidden: Chunk[] = [];
	const shownFiles = new Set<string | undefined>();
	for (const chunk of chunks) {
		if (cues.includes(chunk.piece)) markSeen(chunk, wanted);
		else if (!isShown(chunk)) hidden.push(chunk);
		else if (!isLasting(chunk.piece)) {
			markSeen(chunk, visible);
			if (chunk.lines.length > 0) shownFiles.add(fileKey(chunk.piece));
		}
	}
	const cueText = cues
		.map((cue) => (cue.type === "call" ? (cue.action.path ?? "") : isPrompt(cue) ? conversation.text(cue) : ""))
		.join("\n");
	const named = new Map<Piece, boolean>();
	const isOfNamedFile = (chunk: Chunk): boolean => {
		const is = named.get(chunk.piece) ?? (namesFileOf(cueText, chunk) && !shownFiles.has(fileKey(chunk.piece)));
		named.set(chunk.piece, is);
		return is;
	};
	const relevance = (chunk: Chunk): number => {
		let score = 0;
		for (const name of chunk.names) if (wanted[name] && !visible[name] && (seen[name] ?? 0) <= COMMON_NAME) score++;
		for (const line of chunk.lines) if (wanted[line] && !visible[line]) score++;
		if (isOfNamedFile(chunk) && chunk.lines.some((line) => !visible[line] && !removed[line])) score += 0.5;
		return chunk.replaced ? 0 : score * (1 + recency(now - chunk.piece.step));
	};

	const ranked = hidden.map((chunk) => ({ chunk, score: relevance(chunk) })).filter(({ score }) => score > 0);
	const taken: Chunk[] = [];
	let left = Math.min(RECALL_TOKENS, tokens);
	for (const { chunk } of ranked.sort((a, b) => b.score - a.score)) {
		if (chunk.tokens > left || relevance(chunk) === 0) continue;
		left -= chunk.tokens + 20;
		taken.push(chunk);
		markSeen(chunk, visible);
	}
	return { excerpts: toExcerpts(taken, files), tokens: taken.reduce((sum, chunk) => sum + chunk.tokens, 0) };
}
