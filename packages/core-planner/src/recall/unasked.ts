import {
	type Conversation,
	firstUnanswered,
	isLasting,
	isPrompt,
	type Piece,
	piecesIn,
} from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import type { Layout } from "../layout.ts";
import type { Plan, Recalled } from "../plan.ts";
import { recency } from "../score/look-back.ts";
import type { Chunk, Scanner } from "../score/scan.ts";
import { fileNameOf, fileNamesIn } from "../score/steer.ts";
import { fileHistories, recentChunks } from "../score/survey.ts";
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
	const { conversation, plan, layout } = request;
	const isShown = shownTest(plan, layout);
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
	const facts = cues
		.flatMap((cue) => scanner.chunksOf(conversation, cue))
		.flatMap(({ names, lines }) => [...names, ...lines]);
	const files = cues.flatMap((cue) => (isPrompt(cue) ? fileNamesIn(conversation.text(cue)) : (fileNameOf(cue) ?? [])));
	const holders = new Map<number | string, Chunk[]>([...facts, ...files].map((key) => [key, []]));
	if (holders.size === 0) return holders;

	const chunks = recentChunks(conversation, scanner);
	const isWanted = new Uint8Array(scanner.factCount);
	for (const fact of facts) isWanted[fact] = 1;
	for (const chunk of chunks) {
		const { piece } = chunk;
		if (chunk.replaced || isLasting(piece) || cues.includes(piece)) continue;
		for (const name of chunk.names) if (isWanted[name]) holders.get(name)?.push(chunk);
		for (const line of chunk.lines) if (isWanted[line]) holders.get(line)?.push(chunk);
		if (files.length > 0 && fileOf(piece) && chunk.lines.length > 1) holders.get(fileNameOf(piece) ?? "")?.push(chunk);
	}
	for (const fact of facts) if ((holders.get(fact)?.length ?? 0) > COMMON) holders.delete(fact);
	return holders;
}

/** Makes the test of whether the request shows a chunk. */
function shownTest({ fold, recalled, cuts }: Plan, { foldEnd }: Layout): (chunk: Chunk) => boolean {
	const excerpts = [fold?.workingSet ?? [], fold?.pinned ?? [], recalled.flatMap((each) => each.excerpts)].flat();
	const cut = new Set(cuts.map(({ ref }) => ref));
	const firstWhole = fold?.verbatim ? 0 : foldEnd;
	const holds = (spans: readonly number[], offset: number): boolean =>
		spans.some((from, at) => at % 2 === 0 && from <= offset && offset < (spans[at + 1] ?? 0));
	return ({ piece, start }) =>
		(piece.entry.index >= firstWhole && !cut.has(piece.ref)) ||
		excerpts.some(({ ref, spans }) => ref === piece.ref && holds(spans, start));
}
