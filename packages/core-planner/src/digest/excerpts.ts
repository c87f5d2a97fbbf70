import { labelOf } from "../conversation/label.ts";
import type { Conversation, Piece } from "../conversation/model.ts";
import type { Excerpt, Plan } from "../plan.ts";
import { oneLine } from "../text/clip.ts";
import { quote } from "../text/quote.ts";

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

function originOf(conversation: Conversation, piece: Piece): string {
	if (piece.type === "text") return "Said";
	if (fileOf(piece) === undefined) {
		const label = piece.type === "call" ? oneLine(piece.tool, 64) : labelOf(conversation, piece);
		return `${piece.type === "call" ? "Input to" : "Output of"} ${label}`;
	}
	if (piece.type === "call") return piece.isError ? "Tried in a failed edit" : "Written";
	return piece.action.kind === "edit" || piece.action.kind === "write" ? "Shown after an edit" : "Read";
}

/** Quotes excerpts exactly, grouped by file, each with where it came from. Those of changed messages lapse. */
export function renderExcerpts(
	conversation: Conversation,
	excerpts: readonly Excerpt[],
	recovery: Plan["recovery"],
): string[] {
	const groups = new Map<string, string[]>();
	for (const excerpt of excerpts) {
		const piece = conversation.piece(excerpt.ref);
		if (!piece) continue;
		const text = conversation.text(piece);
		const parts = spansOf(text, excerpt);
		const remarks = [
			piece.type !== "call" && parts[0]?.length !== text.length && "in part",
			excerpt.stale && "file changed since",
			recovery.tool && `ref ${piece.ref}`,
		].filter(Boolean);
		const title = oneLine(fileOf(piece) ?? "Commands, searches and reports", 300);
		const group = groups.get(title) ?? [`### ${title}`];
		groups.set(title, group);
		group.push(`${[`${originOf(conversation, piece)} at step ${piece.step + 1}`, ...remarks].join(", ")}:`);
		group.push(quote(parts.map((part) => (part.endsWith("\n") ? part : `${part}\n`)).join("[…]\n")));
	}
	return [...groups.values()].flat();
}
