import type { Conversation } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import { groupBy } from "../group-by.ts";
import type { Excerpt } from "../plan.ts";
import type { Chunk, Scanner } from "./scan.ts";

/** Where each name is listed: under the newest file that shows it, so that the agent knows where to look. */
export function homesOf(chunks: readonly Chunk[]): Map<number, Chunk> {
	const homes = new Map<number, Chunk>();
	for (const chunk of chunks) {
		const isFile = fileOf(chunk.piece) !== undefined;
		for (const name of chunk.names) if (isFile || !homes.has(name)) homes.set(name, chunk);
	}
	return homes;
}

/** Names as stretches of the text that they came from, so that a plan copies nothing. */
export function toNameExcerpts(
	conversation: Conversation,
	scanner: Scanner,
	listed: ReadonlyMap<number, Chunk>,
): Excerpt[] {
	const byPiece = groupBy(listed, ([, home]) => home.piece);
	const pieces = [...byPiece].sort(([a], [b]) => a.entry.index - b.entry.index || a.part - b.part);
	return pieces.map(([piece, names]) => {
		const text = conversation.text(piece);
		const spans = names.map(([id, home]): [number, number] => {
			const name = scanner.nameOf(id);
			const start = text.indexOf(name, home.start);
			return [start, start + name.length];
		});
		return { ref: piece.ref, spans: spans.sort(([a], [b]) => a - b).flat() };
	});
}
