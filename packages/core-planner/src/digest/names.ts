import type { Conversation, Piece } from "../conversation/model.ts";
import type { Excerpt } from "../plan.ts";
import { oneLine } from "../text/clip.ts";
import { fileOf, spansOf } from "./excerpts.ts";

/** The line of the index under which a piece's names are listed. */
export function groupOf(piece: Piece): string {
	if (piece.type === "text") return "Mentioned by the assistant";
	return fileOf(piece) ?? `From ${piece.tool}`;
}

/** An outline of the names that are no longer visible: a line for each file, its names in the file's own order. */
export function renderNames(conversation: Conversation, names: readonly Excerpt[]): string[] {
	const groups = new Map<string, string[]>();
	for (const excerpt of names) {
		const piece = conversation.piece(excerpt.ref);
		if (!piece) continue;
		const title = groupOf(piece);
		const group = groups.get(title) ?? [];
		groups.set(title, group);
		for (const name of spansOf(conversation.text(piece), excerpt)) group.push(name);
	}
	return [...groups].map(([title, group]) => `- ${oneLine(title, 300)}: ${group.join(" ")}`);
}
