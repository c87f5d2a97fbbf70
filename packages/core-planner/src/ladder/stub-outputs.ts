// Rung 2: old outputs become stubs, the least needed first.
import { endOfSteps, isOutput, type Piece, piecesIn } from "../conversation/model.ts";
import { pieceValues } from "../score/rank.ts";
import { type Draft, type Ground, STUB_CHARS, savingOf, stub } from "./draft.ts";

/** The outputs before the recent steps that a stub may replace. */
export function oldOutputs(draft: Draft, { conversation, pins }: Ground, recentStart: number): Piece[] {
	return piecesIn(
		conversation,
		endOfSteps(conversation, draft.foldedSteps),
		endOfSteps(conversation, recentStart),
	).filter((piece) => isOutput(piece) && !pins.has(piece) && !draft.cuts.has(piece) && savingOf(piece, STUB_CHARS) > 0);
}

export function stubOutputs(draft: Draft, ground: Ground, outputs: readonly Piece[], target: number): void {
	if (draft.tokens <= target) return;
	const values = pieceValues(ground.ranking());
	const isIrreplaceable = (piece: Piece): number => Number(piece.action.kind === "delegate");
	const density = (piece: Piece): number => (values.get(piece) ?? 0) / piece.tokens;
	for (const piece of outputs.toSorted((a, b) => isIrreplaceable(a) - isIrreplaceable(b) || density(a) - density(b))) {
		if (draft.tokens <= target) return;
		stub(draft, piece, "stub", STUB_CHARS);
	}
}
