import { type Conversation, isLasting, type Piece, piecesIn } from "./model.ts";

/** What the user asked, and the work that followed until the next prompt. */
export interface Turn {
	/** Prompts and earlier summaries, which are kept word for word, and the attachments that came with them. */
	opening: Piece[];
	work: Piece[];
	/** The assistant's closing words, if it has stopped. */
	outcome: Piece[];
}

/** Splits the messages from `start` up to `end` into turns. */
export function turnsIn(conversation: Conversation, start: number, end: number): Turn[] {
	const turns: Turn[] = [];
	let turn: Turn | undefined;
	for (const piece of piecesIn(conversation, start, end)) {
		const opens = isLasting(piece);
		if (!turn || (opens && turn.work.length > 0)) {
			turn = { opening: [], work: [], outcome: [] };
			turns.push(turn);
		}
		(opens || (piece.type === "attachment" && turn.work.length === 0) ? turn.opening : turn.work).push(piece);
	}
	for (const each of turns) {
		const last = each.work.findLast((piece) => piece.entry.role === "assistant")?.entry;
		if (!last?.pieces.some((piece) => piece.type === "call")) {
			each.outcome = last?.pieces.filter((piece) => piece.type === "text") ?? [];
		}
	}
	return turns;
}
