import { type Conversation, firstUnanswered, isOutput, type Piece, piecesIn } from "../conversation/model.ts";
import { estimateTokens, IMAGE_TOKENS } from "../text/estimate-tokens.ts";
import { savingOf } from "./draft.ts";

export function unansweredOutputs(conversation: Conversation): Piece[] {
	return piecesIn(conversation, firstUnanswered(conversation)).filter(isOutput);
}

/**
 * Shares a budget among outputs that cannot be folded. Small ones stay whole, and the rest get equal shares. Gives
 * the characters that each of those may keep.
 */
export function clipOutputs(conversation: Conversation, pieces: readonly Piece[], tokens: number): Map<Piece, number> {
	const outputs = pieces.toSorted((a, b) => a.tokens - b.tokens);
	const clips = new Map<Piece, number>();
	let left = tokens;
	for (const [index, piece] of outputs.entries()) {
		const share = Math.max(0, left) / (outputs.length - index);
		left -= Math.min(piece.tokens, share);
		if (piece.tokens <= share) continue;
		const room = Math.max(0, share - (piece.tokens - savingOf(piece, 0)));
		const chars = Math.floor((room * piece.chars) / (piece.tokens - piece.images * IMAGE_TOKENS));
		// The ends of an output can be denser than its middle.
		const text = conversation.text(piece);
		const span = Math.min(chars, text.length);
		const densest = Math.max(1, estimateTokens(text, 0, span), estimateTokens(text, text.length - span));
		clips.set(piece, Math.floor(chars * Math.min(1, room / densest)));
	}
	return clips;
}
