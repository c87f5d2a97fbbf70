import { type Conversation, endOfSteps, type Piece, tokensIn } from "../conversation/model.ts";

/** Requests may carry 32 MB or 100 images at some providers. A pass is due well before that. */
export const IMAGE_BYTES_LIMIT = 20_000_000;

export function imageBytesFrom({ entries }: Conversation, start: number): number {
	const first = entries[start];
	const last = entries.at(-1);
	return first && last ? last.imageBytesBefore + last.imageBytes - first.imageBytesBefore : 0;
}

/** The first step of the tail: the newest steps that fit the budget together, and always the very newest. */
export function findTail(conversation: Conversation, foldedSteps: number, tokens: number): number {
	let start = Math.max(foldedSteps, conversation.steps.length - 1);
	while (start > foldedSteps) {
		const from = endOfSteps(conversation, start - 1);
		if (tokensIn(conversation, from) > tokens || imageBytesFrom(conversation, from) > IMAGE_BYTES_LIMIT / 3) break;
		start--;
	}
	// A provider's own tool can answer in a later reply than its call's, and the two must stay together.
	const answersEarlier = (piece: Piece): boolean => piece.type === "result" && !piece.partner;
	while (start > foldedSteps && conversation.steps[start]?.reply.pieces.some(answersEarlier)) start--;
	return start;
}
