import type { Conversation, Piece } from "../conversation/model.ts";
import { lookBack } from "./look-back.ts";
import { chunkNeed, lineNeed, nameNeed, pieceNeed, unseenNeed } from "./need.ts";
import type { Chunk, Scanner } from "./scan.ts";
import { type Survey, survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The local scorer's view of one pass. Values are expected uses over the next stretch of work. */
export interface Ranking extends Survey {
	/** A line's value is its own, times the weight of the chunk that shows it. By index into `chunks`. */
	chunkWeight: Float32Array;
	/** By fact id. */
	factValue: Float32Array;
	scanner: Scanner;
}

/** Raises or lowers a chunk's need, as a logarithm: a second scorer's opinion, or the user's instructions. */
export type Bias = (chunk: Chunk) => number;

export function rank(conversation: Conversation, scanner: Scanner, biases: readonly Bias[]): Ranking {
	const facts = survey(conversation, scanner);
	const { chunks, seen, nameTokens } = facts;
	const habits = lookBack(chunks, seen.length, facts.now);
	const chunkWeight = new Float32Array(chunks.length);
	const bestChunk = new Float32Array(seen.length).fill(Number.NEGATIVE_INFINITY);
	let piece: Piece | undefined;
	let shared = 0;
	let index = 0;
	for (const chunk of chunks) {
		if (chunk.piece !== piece) {
			piece = chunk.piece;
			shared = pieceNeed(piece, facts, habits, WEIGHTS.chunk) + unseenNeed(piece, facts);
		}
		let need = shared + chunkNeed(chunk, facts, WEIGHTS.chunk);
		for (const bias of biases) need += bias(chunk);
		chunkWeight[index++] = Math.exp(need);
		for (const name of chunk.names) bestChunk[name] = Math.max(bestChunk[name] ?? need, need);
	}
	const factValue = new Float32Array(seen.length);
	for (let fact = 0; fact < seen.length; fact++) {
		if (!seen[fact]) continue;
		const need = nameTokens[fact]
			? nameNeed(fact, facts, bestChunk[fact] ?? 0, WEIGHTS.name)
			: lineNeed(fact, facts, WEIGHTS.line);
		factValue[fact] = Math.exp(need);
	}
	return { ...facts, chunkWeight, factValue, scanner };
}

/** The expected uses of each piece, counting every fact only for the newest piece that shows it. */
export function pieceValues({ chunks, chunkWeight, factValue }: Ranking): Map<Piece, number> {
	const values = new Map<Piece, number>();
	const counted = new Uint8Array(factValue.length);
	for (let index = chunks.length - 1; index >= 0; index--) {
		const chunk = chunks[index];
		if (!chunk) continue;
		const value =
			unseenValue(chunk.lines, factValue, counted) * (chunkWeight[index] ?? 0) +
			unseenValue(chunk.names, factValue, counted);
		values.set(chunk.piece, (values.get(chunk.piece) ?? 0) + value);
		markSeen(chunk, counted);
	}
	return values;
}

export function unseenValue(facts: readonly number[], factValue: Float32Array, visible: Uint8Array): number {
	let value = 0;
	for (const fact of facts) if (!visible[fact]) value += factValue[fact] ?? 0;
	return value;
}

export function markSeen({ lines, names }: Chunk, visible: Uint8Array): void {
	for (const line of lines) visible[line] = 1;
	for (const name of names) visible[name] = 1;
}
