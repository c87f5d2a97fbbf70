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
import type { Chunk, Scanner } from "../score/scan.ts";
import { fileNameOf, fileNamesIn } from "../score/steer.ts";
import { fileHistories, recentPieces } from "../score/survey.ts";
import { toExcerpts } from "../score/to-excerpts.ts";

const RECALL_TOKENS = 1200;
/** A fact that stands in more chunks than this points at nothing in particular. */
const COMMON = 12;

/** What may point at cut material: prompts and failed calls that the model has not answered yet. */
export function cuesOf(conversation: Conversation): Piece[] {
	return piecesIn(conversation, firstUnanswered(conversation)).flatMap((piece) => {
		if (isPrompt(piece)) return [piece];
		return piece.isError && piece.partner ? [piece.partner, piece] : [];
	});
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

/** Brings back chunks for each name, line or file that the cues mention and that nothing in the request shows. */
export function recallUnasked(request: Request): Omit<Recalled, "after"> | undefined {
	const { conversation } = request;
	const isShown = shownTest(request);
	const unmet = [...holdersOf(request).values()].filter((holders) => holders.length > 0 && !holders.some(isShown));
	const worth = new Map<Chunk, number>();
	for (const holders of unmet) {
		for (const chunk of holders) {
			const isCurrent = 1 + recency(conversation.steps.length - chunk.piece.step);
			worth.set(chunk, (worth.get(chunk) ?? 0) + isCurrent / Math.sqrt(holders.length));
		}
	}
	const taken: Chunk[] = [];
	let open = unmet;
	let tokens = 0;
	for (const [chunk] of [...worth].sort(([, a], [, b]) => b - a)) {
		if (tokens + chunk.tokens > Math.min(RECALL_TOKENS, request.tokens)) continue;
		const left = open.filter((holders) => !holders.includes(chunk));
		if (left.length === open.length) continue;
		open = left;
		tokens += chunk.tokens;
		taken.push(chunk);
	}
	return taken.length > 0 ? { excerpts: toExcerpts(taken, fileHistories(conversation)), tokens } : undefined;
}

/** The chunks that hold each fact of the cues, and those of each file that the cues name. */
function holdersOf({ conversation, scanner, cues }: Request): Map<number | string, Chunk[]> {
	const own = cues.flatMap((cue) => scanner.chunksOf(conversation, cue));
	const names = own.flatMap((chunk) => chunk.names);
	// Users do not type lines of files from memory, and agents do.
	const lines = own.flatMap((chunk) => (chunk.piece.type === "call" ? chunk.lines : []));
	const files = cues.flatMap((cue) => (isPrompt(cue) ? fileNamesIn(conversation.text(cue)) : (fileNameOf(cue) ?? [])));
	const holders = new Map<number | string, Chunk[]>([...names, ...lines, ...files].map((key) => [key, []]));
	if (holders.size === 0) return holders;

	// Facts that are first met below have higher ids, and so read as not wanted.
	const isWanted = new Uint8Array(scanner.factCount);
	for (const fact of [...names, ...lines]) isWanted[fact] = 1;
	const collect = (facts: readonly number[], chunk: Chunk): void => {
		for (const fact of facts) if (isWanted[fact]) holders.get(fact)?.push(chunk);
	};
	for (const piece of recentPieces(conversation)) {
		if (isLasting(piece) || cues.includes(piece)) continue;
		const ofFile = files.length > 0 ? holders.get(fileNameOf(piece) ?? "") : undefined;
		for (const chunk of scanner.chunksOf(conversation, piece)) {
			if (chunk.replaced) continue;
			if (names.length > 0) collect(chunk.names, chunk);
			if (lines.length > 0) collect(chunk.lines, chunk);
			if (chunk.lines.length > 1) ofFile?.push(chunk);
		}
	}
	for (const fact of [...names, ...lines]) if ((holders.get(fact)?.length ?? 0) > COMMON) holders.delete(fact);
	return holders;
}

/** Makes the test of whether the request shows a chunk. */
function shownTest({
	conversation,
	plan: { fold, recalled, cuts },
	layout: { foldEnd },
}: Request): (chunk: Chunk) => boolean {
	// An excerpt lapses with the message that it follows, as that of a side question does.
	const replayed = recalled.filter(({ after }) => conversation.entry(after));
	const excerpts = [fold?.workingSet ?? [], fold?.pinned ?? [], replayed.flatMap((each) => each.excerpts)].flat();
	const cut = new Set(cuts.map(({ ref }) => ref));
	const firstWhole = fold?.verbatim ? 0 : foldEnd;
	const holds = (spans: readonly number[], offset: number): boolean =>
		spans.some((from, at) => at % 2 === 0 && from <= offset && offset < (spans[at + 1] ?? 0));
	return ({ piece, start }) =>
		(piece.entry.index >= firstWhole && !cut.has(piece.ref)) ||
		excerpts.some(({ ref, spans }) => ref === piece.ref && holds(spans, start));
}
