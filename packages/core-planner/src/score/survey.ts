import { type Conversation, isPrompt, type Piece, piecesIn, tokensIn } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import type { Chunk, Scanner } from "./scan.ts";

/** How far back the scorer looks. Older material stays within reach of `recall`, and passes stay quick. */
const HORIZON_TOKENS = 600_000;
/** An event this many steps ago counts half as much as one now. */
const HALF_LIFE = 12;

export interface FileHistory {
	touchedAt: number;
	/** The last step that changed the file, or -1. */
	changedAt: number;
	/** Edits, and calls of any kind, with recent ones counting most. */
	editHeat: number;
	touchHeat: number;
}

/** What the conversation so far says about each fact and file. The arrays are by fact id. */
export interface Survey {
	now: number;
	/** Oldest first. */
	chunks: Chunk[];
	nameTokens: readonly number[];
	/** In how many chunks a fact stood, and in how many of those the agent typed it. */
	seen: Float32Array;
	typed: Float32Array;
	/** The same, and mentions in prompts and prose, with recent ones counting most. */
	seenHeat: Float32Array;
	typedHeat: Float32Array;
	saidHeat: Float32Array;
	/** Set where an edit took the fact out, and nothing has shown it since. */
	removed: Uint8Array;
	files: Map<string, FileHistory>;
}

export function recency(age: number): number {
	return HALF_LIFE / (HALF_LIFE + age);
}

/** Tools take relative and absolute paths, so a file is known by its name and its folder's. */
export function fileKey(piece: Piece): string | undefined {
	const path = fileOf(piece);
	return path?.slice(path.lastIndexOf("/", path.lastIndexOf("/") - 1) + 1);
}

/** The pieces within the scorer's horizon. */
export function recentPieces(conversation: Conversation): Piece[] {
	const isBeyond = (_: unknown, index: number): boolean => tokensIn(conversation, index) > HORIZON_TOKENS;
	return piecesIn(conversation, Math.max(0, conversation.entries.findLastIndex(isBeyond)));
}

export function survey(conversation: Conversation, scanner: Scanner): Survey {
	const pieces = recentPieces(conversation);
	const chunks = pieces.flatMap((piece) => scanner.chunksOf(conversation, piece));
	const { factCount, nameTokens } = scanner;
	const result: Survey = {
		now: conversation.steps.length,
		chunks,
		nameTokens,
		seen: new Float32Array(factCount),
		typed: new Float32Array(factCount),
		seenHeat: new Float32Array(factCount),
		typedHeat: new Float32Array(factCount),
		saidHeat: new Float32Array(factCount),
		removed: new Uint8Array(factCount),
		files: new Map(),
	};
	for (const chunk of chunks) {
		countFacts(result, chunk, chunk.lines);
		countFacts(result, chunk, chunk.names);
	}
	for (const piece of pieces) if (piece.type !== "result") countFile(result, piece);
	return result;
}

function countFacts(result: Survey, { piece, replaced }: Chunk, facts: readonly number[]): void {
	const { seen, typed, seenHeat, typedHeat, saidHeat, removed } = result;
	const heat = recency(result.now - piece.step) ** 2;
	const isTyped = piece.type === "call";
	const isSaid = piece.type === "text" || isPrompt(piece);
	for (const fact of facts) {
		seen[fact] = (seen[fact] ?? 0) + 1;
		seenHeat[fact] = (seenHeat[fact] ?? 0) + heat;
		removed[fact] = replaced && !piece.isError ? 1 : 0;
		if (isSaid) saidHeat[fact] = (saidHeat[fact] ?? 0) + heat;
		if (!isTyped) continue;
		typed[fact] = (typed[fact] ?? 0) + 1;
		typedHeat[fact] = (typedHeat[fact] ?? 0) + heat;
	}
}

function countFile({ files, now }: Survey, piece: Piece): void {
	const key = fileKey(piece);
	if (key === undefined) return;
	const file = files.get(key) ?? { touchedAt: 0, changedAt: -1, editHeat: 0, touchHeat: 0 };
	files.set(key, file);
	const heat = recency(now - piece.step);
	file.touchedAt = piece.step;
	file.touchHeat += heat;
	if (piece.action.kind !== "edit" && piece.action.kind !== "write") return;
	file.editHeat += heat;
	if (!piece.isError) file.changedAt = piece.step;
}
