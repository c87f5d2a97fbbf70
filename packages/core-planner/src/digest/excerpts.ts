import { labelOf } from "../conversation/label.ts";
import type { Conversation, Piece } from "../conversation/model.ts";
import { groupBy } from "../group-by.ts";
import type { Excerpt, Plan } from "../plan.ts";
import { oneLine } from "../text/clip.ts";
import { quote } from "../text/quote.ts";

const GAP = "[…]\n";

/** The stretches of text that an excerpt names. */
export function spansOf(text: string, { spans }: Excerpt): string[] {
	const parts: string[] = [];
	for (let index = 0; index < spans.length; index += 2) parts.push(text.slice(spans[index], spans[index + 1]));
	return parts;
}

/** The file that a piece shows or changes, if any. */
export function fileOf({ action: { kind, path } }: Piece): string | undefined {
	return kind === "read" || kind === "edit" || kind === "write" || kind === "skill" ? path : undefined;
}

/** Excerpts under one heading share a fence, because a heading for each would take a fifth of the digest. */
export function headingOf(conversation: Conversation, piece: Piece, isStale: boolean, hasRecall: boolean): string {
	const file = fileOf(piece);
	if (file !== undefined) {
		const remark = piece.isError ? ", from a failed call" : isStale ? ", from before later edits" : "";
		return `${oneLine(file, 300)}${remark}`;
	}
	if (piece.type === "text") return "From the assistant's earlier messages";
	if (piece.type === "call") return `From earlier input to ${oneLine(piece.tool, 64)}`;
	return `Output of ${labelOf(conversation, piece)}${hasRecall ? ` (ref ${piece.ref})` : ""}`;
}

/** Quotes excerpts exactly, oldest first under each heading. Those of changed messages lapse. */
export function renderExcerpts(
	conversation: Conversation,
	excerpts: readonly Excerpt[],
	recovery: Plan["recovery"],
): string[] {
	const quoted = excerpts.flatMap((excerpt) => {
		const piece = conversation.piece(excerpt.ref);
		if (!piece) return [];
		const text = conversation.text(piece);
		const parts = spansOf(text, excerpt).map((part) => (part.endsWith("\n") ? part : `${part}\n`));
		const isWhole = piece.type === "call" || excerpt.spans[1] === text.length;
		return {
			heading: headingOf(conversation, piece, excerpt.stale === true, recovery.tool),
			text: parts.join(GAP),
			isWhole,
		};
	});
	const groups = [...groupBy(quoted, ({ heading }) => heading)].sort(([a], [b]) => (a < b ? 1 : -1));
	return groups.flatMap(([heading, group]) => [
		`### ${heading}`,
		quote(group.map(({ text }) => text).join(GAP) + (group.at(-1)?.isWhole ? "" : GAP)),
	]);
}
