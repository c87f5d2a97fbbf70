// How likely the agent is to need a chunk or a fact. Each function gives the logarithm of a rate, and is linear in
// its weights, so that they can be fitted by Poisson regression.
import type { Piece } from "../conversation/model.ts";
import { type LookBack, originOf, recency } from "./look-back.ts";
import type { Chunk } from "./scan.ts";
import { fileKey, type Survey } from "./survey.ts";
import type { Weights } from "./weights.ts";

/** What all chunks of a piece have in common. */
export function pieceNeed(piece: Piece, { now, files }: Survey, habits: LookBack, weights: Weights["chunk"]): number {
	const origin = originOf(piece);
	const file = files.get(fileKey(piece) ?? "");
	const ofKind = file
		? weights.isEdited * Number(file.edits > 0) +
			weights.fileEdits * Math.log1p(file.edits) +
			weights.fileTouches * Math.log1p(file.touchHeat)
		: weights.age * (Math.log(4 + now - piece.step) - 4) +
			weights.isOutput * Number(origin === "output" && piece.action.kind !== "search");
	return (
		ofKind +
		weights.lookBack * Math.log(habits.origins[origin].rate) +
		weights.rivals * Math.log(habits.origins[origin].lines) +
		weights.drawnOn * Math.log1p(4 * (habits.drawnOn.get(piece)?.heat ?? 0)) +
		weights.size * Math.log(piece.tokens) +
		weights.failed * Number(piece.isError)
	);
}

/**
 * What hindsight cannot teach, because it sees only what was typed again: an agent thinks with what it has just read,
 * and a subagent's report cannot be had again.
 */
export function unseenNeed({ step, type, action }: Piece, { now }: Survey): number {
	if (type !== "result" && type !== "attachment") return 0;
	return 0.8 * recency(now - step) ** 2 + (action.kind === "delegate" ? 0.5 : 0);
}

/** What sets a chunk apart within its piece: whether it holds rare names that were lately talked about. */
export function chunkNeed({ names }: Chunk, { seen, saidHeat }: Survey, weights: Weights["chunk"]): number {
	let said = 0;
	for (const name of names) if (saidHeat[name]) said += saidHeat[name] / Math.sqrt(seen[name] ?? 1);
	return weights.saidNames * fromHeat(said);
}

/** A line's own record, wherever it stands. */
export function lineNeed(line: number, { seen, typed, typedHeat, removed }: Survey, weights: Weights["line"]): number {
	return (
		weights.base +
		weights.seen * Math.log(seen[line] || 1) +
		weights.typed * Math.log(typed[line] || 1) +
		weights.typedLately * fromHeat(typedHeat[line] ?? 0) +
		weights.removed * (removed[line] ?? 0)
	);
}

/** A name's own record, and the need of the best chunk that shows it. */
export function nameNeed(
	name: number,
	{ typed, saidHeat }: Survey,
	bestChunk: number,
	weights: Weights["name"],
): number {
	return (
		weights.base +
		weights.typed * Math.log1p(typed[name] ?? 0) +
		weights.saidLately * fromHeat(saidHeat[name] ?? 0) +
		weights.chunk * bestChunk
	);
}

function fromHeat(heat: number): number {
	return heat && Math.log1p(heat * 20);
}
