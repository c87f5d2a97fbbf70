import { type Conversation, isPrompt, type Piece, piecesIn, tokensIn } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import { recency } from "./look-back.ts";
import type { Chunk, Scanner } from "./scan.ts";

/** How far back the scorer looks. Older material stays within reach of `recall`, and passes stay quick. */
const HORIZON_TOKENS = 600_000;

export interface FileHistory {
	/** The last step that changed the file, or -1. */
	changedAt: number;
	edits: number;
	/** Calls on the file, with recent ones counting most. */
	touchHeat: number;
}

/** What the conversation so far says about each fact and file. The arrays are by fact id. */
export interface Survey {
	now: number;
	/** Oldest first. */
	chunks: Chunk[];
	nameTokens: readonly number[];
	/** In how many chunks a fact stood, and in how many steps the agent typed it. */
	seen: Int32Array;
	typed: Int32Array;
	/** Those steps, and mentions in prompts and prose, with recent ones counting most. */
	typedHeat: Float32Array;
	saidHeat: Float32Array;
	/** Set where an edit took the fact out, and nothing has shown it since. */
	removed: Uint8Array;
	files: Map<string, FileHistory>;
}

/** Tools take relative and absolute paths, so a file is known by its name and its folder's. */
export function fileKey(piece: Piece): string | undefined {
	const path = fileOf(piece);
	return path?.slice(path.lastIndexOf("/", path.lastIndexOf("/") - 1) + 1);
}

/** The chunks within the scorer's horizon, oldest first. */
export function recentChunks(conversation: Conversation, scanner: Scanner): Chunk[] {
	const chunks: Chunk[] = [];
	for (const piece of recentPieces(conversation))
		for (const chunk of scanner.chunksOf(conversation, piece)) chunks.push(chunk);
	return chunks;
}

export function recentPieces(conversation: Conversation): Piece[] {
	const isBeyond = (_: unknown, index: number): boolean => tokensIn(conversation, index) > HORIZON_TOKENS;
	const start = tokensIn(conversation, 0) > HORIZON_TOKENS ? conversation.entries.findLastIndex(isBeyond) : 0;
	return piecesIn(conversation, start);
}

export function survey(conversation: Conversation, scanner: Scanner): Survey {
	const chunks = recentChunks(conversation, scanner);
	const { factCount, nameTokens } = scanner;
	const result: Survey = {
		now: conversation.steps.length,
		chunks,
		nameTokens,
		seen: new Int32Array(factCount),
		typed: new Int32Array(factCount),
		typedHeat: new Float32Array(factCount),
		saidHeat: new Float32Array(factCount),
		removed: new Uint8Array(factCount),
		files: fileHistories(conversation),
	};
	const typedAt = new Int32Array(factCount).fill(-1);
	for (const chunk of chunks) {
		countFacts(result, typedAt, chunk, chunk.lines);
		countFacts(result, typedAt, chunk, chunk.names);
	}
	return result;
}

function countFacts(result: Survey, typedAt: Int32Array, { piece, replaced }: Chunk, facts: readonly number[]): void {
	const { seen, typed, typedHeat, saidHeat, removed } = result;
	const heat = recency(result.now - piece.step) ** 2;
	const isTyped = piece.type === "call";
	const isSaid = piece.type === "text" || isPrompt(piece);
	const isRemoved = replaced && !piece.isError ? 1 : 0;
	for (const fact of facts) {
		seen[fact] = (seen[fact] ?? 0) + 1;
		removed[fact] = isRemoved;
		if (isSaid) saidHeat[fact] = (saidHeat[fact] ?? 0) + heat;
		if (!isTyped || typedAt[fact] === piece.step) continue;
		typedAt[fact] = piece.step;
		typed[fact] = (typed[fact] ?? 0) + 1;
		typedHeat[fact] = (typedHeat[fact] ?? 0) + heat;
	}
}

export function fileHistories(conversation: Conversation): Survey["files"] {
	const files: Survey["files"] = new Map();
	for (const piece of recentPieces(conversation)) {
		const key = piece.type === "result" ? undefined : fileKey(piece);
		if (key === undefined) continue;
		const file = files.get(key) ?? { changedAt: -1, edits: 0, touchHeat: 0 };
		files.set(key, file);
		file.touchHeat += recency(conversation.steps.length - piece.step);
		if (piece.action.kind !== "edit" && piece.action.kind !== "write") continue;
		file.edits++;
		if (!piece.isError) file.changedAt = piece.step;
	}
	return files;
}
