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
function headingOf(conversation: Conversation, piece: Piece, isStale: boolean, hasRecall: boolean): string {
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
	const named = new Set<string>();
	const quoted = excerpts.flatMap((excerpt) => {
		const piece = conversation.piece(excerpt.ref);
		if (!piece) return [];
		const text = conversation.text(piece);
		const file = fileOf(piece);
		if (file !== undefined) named.add(file);
		// A call's path is no part of its file's text.
		const parts = spansOf(text, excerpt).filter((part) => part !== file);
		if (parts.length === 0) return [];
		return {
			file,
			heading: headingOf(conversation, piece, excerpt.stale === true, recovery.tool),
			text: parts.map((part) => (part.endsWith("\n") ? part : `${part}\n`)).join(GAP),
			isWhole: piece.type === "call" || excerpt.spans.at(-1) === text.length,
		};
	});
	for (const { file = "" } of quoted) named.delete(file);
	const byFile = [...groupBy(quoted, ({ file, heading }) => file ?? heading).values()].flat();
	const blocks = [...groupBy(byFile, ({ heading }) => heading)].flatMap(([heading, group]) => [
		`### ${heading}`,
		quote(group.map(({ text }) => text).join(GAP) + (group.at(-1)?.isWhole ? "" : GAP)),
	]);
	return named.size > 0
		? [...blocks, "### Other files worked on", ...[...named].map((file) => `- ${oneLine(file, 300)}`)]
		: blocks;
}
