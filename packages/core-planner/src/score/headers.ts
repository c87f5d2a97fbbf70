import { type Conversation, type Piece, piecesIn } from "../conversation/model.ts";
import type { Excerpt } from "../plan.ts";
import { head } from "../text/clip.ts";
import { fileKey } from "./survey.ts";

const LONGEST_HEADER = 400;

function hasHeader({ type, action, isError }: Piece): boolean {
	return type === "result" && action.hasHeader === true && !isError;
}

/** Gives each excerpt its result's header, and each file that has excerpts its newest one. Without it the agent cannot edit. */
export function withHeaders(conversation: Conversation, excerpts: readonly Excerpt[], foldEnd: number): Excerpt[] {
	const newest = new Map(
		piecesIn(conversation, 0, foldEnd)
			.filter(hasHeader)
			.map((piece) => [fileKey(piece), piece]),
	);
	const headerEnd = (piece: Piece): number => {
		const start = head(conversation.text(piece), LONGEST_HEADER);
		return start.indexOf("\n") + 1 || start.length;
	};
	const wanted = new Set<Piece>();
	const headed = excerpts.map((excerpt) => {
		const piece = conversation.piece(excerpt.ref);
		const current = piece && newest.get(fileKey(piece));
		if (current) wanted.add(current);
		return piece && hasHeader(piece) && excerpt.spans[0] !== 0
			? { ...excerpt, spans: [0, headerEnd(piece), ...excerpt.spans] }
			: excerpt;
	});
	const missing = [...wanted].filter((piece) => !excerpts.some(({ ref }) => ref === piece.ref));
	return [...headed, ...missing.map((piece) => ({ ref: piece.ref, spans: [0, headerEnd(piece)] }))];
}
