import type { Piece } from "../conversation/model.ts";
import { groupBy } from "../group-by.ts";
import type { Excerpt } from "../plan.ts";
import type { Chunk } from "./scan.ts";
import { fileKey, type Survey } from "./survey.ts";

/** Sorts chunks as they stand in the conversation. */
function inOrder(chunks: readonly Chunk[]): Chunk[] {
	return chunks.toSorted(
		(a, b) => a.piece.entry.index - b.piece.entry.index || a.piece.part - b.piece.part || a.start - b.start,
	);
}

/** Turns chosen chunks into excerpts, oldest first, joining neighbours so that text reads on unbroken. */
export function toExcerpts(chunks: readonly Chunk[], files: Survey["files"]): Excerpt[] {
	return [...groupBy(inOrder(chunks), (chunk) => chunk.piece)].map(([piece, own]) => {
		const spans: number[] = [];
		for (const { start, end } of own) {
			if (spans.at(-1) === start) spans[spans.length - 1] = end;
			else spans.push(start, end);
		}
		return { ref: piece.ref, spans, stale: isStale(piece, files) };
	});
}

/** Whether the piece's file was changed afterwards. Left out of a plan where it was not. */
export function isStale(piece: Piece, files: Survey["files"]): true | undefined {
	return (files.get(fileKey(piece) ?? "")?.changedAt ?? -1) > piece.step || undefined;
}
