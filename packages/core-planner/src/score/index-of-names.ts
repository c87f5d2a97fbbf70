import type { Conversation } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import { groupBy } from "../group-by.ts";
import type { Excerpt } from "../plan.ts";
import type { Chunk, Scanner } from "./scan.ts";
import { inOrder } from "./to-excerpts.ts";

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
	const byHome = groupBy(listed.keys(), (name) => listed.get(name));
	return [...groupBy(inOrder([...new Set(listed.values())]), ({ piece }) => piece)].map(([piece, homes]) => {
		const text = conversation.text(piece);
		return { ref: piece.ref, spans: homes.flatMap((home) => scanner.spansOf(new Set(byHome.get(home)), home, text)) };
	});
}
