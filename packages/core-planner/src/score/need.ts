// How likely the agent is to need each chunk and fact. Each function gives the logarithm of a rate, linear in its weights.
import type { Piece } from "../conversation/model.ts";
import type { Chunk } from "./scan.ts";
import { fileKey, type Survey } from "./survey.ts";
import type { Weights } from "./weights.ts";

type ChunkWeights = Weights["chunk"];

function kindWeight({ type, action: { kind } }: Piece, weights: ChunkWeights): number {
	if (type === "call") {
		if (kind === "edit" || kind === "write") return weights.written;
		return kind === "shell" ? weights.command : weights.input;
	}
	if (type === "text") return weights.prose;
	if (kind === "read" || kind === "edit" || kind === "skill") return weights.read;
	if (kind === "delegate") return weights.report;
	return kind === "shell" || kind === "search" ? weights[kind] : weights.output;
}

/** What all chunks of a piece have in common: its kind, its age, and what happened to its file. */
export function pieceNeed(piece: Piece, { now, files }: Survey, weights: ChunkWeights): number {
	const file = files.get(fileKey(piece) ?? "");
	return (
		kindWeight(piece, weights) +
		weights.age * Math.log(4 + now - piece.step) +
		weights.fileAge * Math.log(4 + now - (file?.touchedAt ?? piece.step)) +
		weights.fileEdits * Math.log1p(file?.editHeat ?? 0) +
		weights.fileTouches * Math.log1p(file?.touchHeat ?? 0) +
		weights.size * Math.log(piece.tokens) +
		weights.failed * Number(piece.isError)
	);
}

/** What sets a chunk apart within its piece: whether it holds rare names that were lately typed or talked about. */
export function chunkNeed(
	{ names, start }: Chunk,
	{ seen, typedHeat, saidHeat }: Survey,
	weights: ChunkWeights,
): number {
	let typed = 0;
	let said = 0;
	for (const name of names) {
		const rarity = 1 / Math.sqrt(seen[name] ?? 1);
		typed += (typedHeat[name] ?? 0) * rarity;
		said += (saidHeat[name] ?? 0) * rarity;
	}
	return weights.typedNames * heat(typed) + weights.saidNames * heat(said) + weights.first * Number(start === 0);
}

/** A fact's own record, wherever it stands. */
export function factNeed(fact: number, survey: Survey, weights: Weights["line"]): number {
	const typed = survey.typed[fact] ?? 0;
	const said = survey.saidHeat[fact] ?? 0;
	return (
		weights.base +
		weights.seen * Math.log(survey.seen[fact] ?? 1) +
		weights.seenHeat * heat(survey.seenHeat[fact] ?? 0) +
		(typed && weights.typed * Math.log1p(typed) + weights.typedHeat * heat(survey.typedHeat[fact] ?? 0)) +
		(said && weights.saidHeat * heat(said)) +
		weights.removed * (survey.removed[fact] ?? 0)
	);
}

function heat(value: number): number {
	return value && Math.log1p(value * 20);
}
