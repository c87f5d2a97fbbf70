import type { Conversation, Piece } from "../conversation/model.ts";
import type { Cut, Fold, Freed, Plan } from "../plan.ts";
import type { ReasoningRule } from "../policy/model-info.ts";
import type { Ranking } from "../score/rank.ts";

/** What the rungs work from. Sizes here are estimates, not the provider's tokens. */
export interface Ground {
	conversation: Conversation;
	/** What is folded already stays folded. */
	previous: { fold: Fold | undefined; foldedSteps: number; foldedTokens: number; cuts: readonly Cut[] };
	pins: ReadonlyMap<Piece, number>;
	reasoning: ReasoningRule;
	recovery: Plan["recovery"];
	leastDensity: number;
	/** Costly, so only made when a rung asks. */
	ranking(): Ranking;
}

/** A plan in the making. */
export interface Draft {
	fold: Fold | undefined;
	foldedSteps: number;
	cuts: Map<Piece, Pick<Cut, "form" | "chars">>;
	/** The number of steps whose reasoning goes. */
	reasoningSteps: number;
	/** The request's expected size. */
	tokens: number;
	freed: Freed;
}

export const STUB_CHARS = 300;
/** A note, with a path and a reference. */
const NOTE_TOKENS = 80;

export function emptyFreed(): Freed {
	return { supersede: 0, stub: 0, reasoning: 0, traffic: 0, runs: 0, prefix: 0 };
}

/** What is freed by leaving `chars` of a piece beside a note. */
export function savingOf(piece: Piece, chars: number): number {
	const textTokens = Math.min(piece.tokens, piece.chars);
	return piece.tokens - NOTE_TOKENS - textTokens * Math.min(1, chars / Math.max(1, piece.chars));
}

export function free(draft: Draft, rung: keyof Freed, tokens: number): void {
	draft.freed[rung] += tokens;
	draft.tokens -= tokens;
}

/** Replaces an output with a stub, if that frees anything. */
export function stub(draft: Draft, piece: Piece, form: "stub" | "superseded", chars: number): void {
	const saving = savingOf(piece, chars);
	if (saving <= 0 || draft.cuts.has(piece)) return;
	draft.cuts.set(piece, { form, chars });
	free(draft, form === "stub" ? "stub" : "supersede", saving);
}

/** Replaces pieces of one step, which must include all its calls and results, with a line. */
export function removeStep(draft: Draft, rung: keyof Freed, pieces: readonly Piece[]): void {
	const saving = pieces.reduce((sum, piece) => sum + savingOf(piece, 0), 0);
	if (saving <= 0 || pieces.some((piece) => draft.cuts.has(piece))) return;
	for (const piece of pieces) draft.cuts.set(piece, { form: "line", chars: 0 });
	free(draft, rung, saving);
}
