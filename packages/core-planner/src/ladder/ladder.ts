import { endOfSteps, fixedTokens, type Piece, piecesIn, tokensIn, tokensOf } from "../conversation/model.ts";
import type { Summary } from "../plan.ts";
import { type Draft, emptyFreed, type Ground, STUB_CHARS, savingOf, stub } from "./draft.ts";
import { dropReasoning, reasoningTokens, stepsWithSpentReasoning } from "./drop-reasoning.ts";
import { planFold } from "./fold.ts";
import { oldOutputs, stubOutputs } from "./stub-outputs.ts";
import { foldFailedSteps, supersedeReads } from "./supersede.ts";

export interface Descent {
	target: number;
	/** The first step that the upper rungs spare. */
	recentStart: number;
	/** The first step that is not folded. */
	tailStart: number;
	/** The digest's budget, for everything but prompts and pins. */
	digestTokens: number;
	mustFold: boolean;
	summaries: readonly Summary[];
	/** Unanswered outputs that cannot fit, with the characters that each may keep. */
	clips: ReadonlyMap<Piece, number>;
}

/** A draft that leaves everything after the first `foldedSteps` steps as it is, but for what has to go. */
export function startDraft(ground: Ground, start: Ground["previous"], clips: Descent["clips"]): Draft {
	const { conversation } = ground;
	const draft: Draft = {
		fold: start.fold,
		foldedSteps: start.foldedSteps,
		cuts: new Map(),
		reasoningSteps: 0,
		tokens: start.foldedTokens + tokensIn(conversation, endOfSteps(conversation, start.foldedSteps)),
		freed: emptyFreed(),
	};
	for (const [piece, chars] of clips) if (piece.step >= start.foldedSteps) stub(draft, piece, "stub", chars);
	if (ground.reasoning === "bound") dropReasoning(draft, ground);
	return draft;
}

/** Goes down the rungs until the target is met. */
export function descend(ground: Ground, descent: Descent): Draft {
	const { target, recentStart } = descent;
	const draft = startDraft(ground, ground.previous, descent.clips);
	const covers = supersedeReads(draft, ground);
	foldFailedSteps(draft, ground, recentStart);

	const outputs = oldOutputs(draft, ground, recentStart).filter((piece) => !covers.has(piece));
	const reasoning = reasoningTokens(
		ground,
		Math.max(draft.foldedSteps, draft.reasoningSteps),
		stepsWithSpentReasoning(ground),
	);
	const within = outputs.reduce((tokens, piece) => tokens - savingOf(piece, STUB_CHARS), draft.tokens - reasoning);
	if (!descent.mustFold && within <= target) {
		stubOutputs(draft, ground, outputs, target);
		if (draft.tokens > target) dropReasoning(draft, ground);
		return draft;
	}
	return fold(ground, descent) ?? draft;
}

function fold(ground: Ground, { tailStart, digestTokens, summaries, clips }: Descent): Draft | undefined {
	const { conversation, previous } = ground;
	const planned = planFold(ground, { steps: tailStart, tokens: digestTokens, summaries });
	if (!planned) return undefined;
	const foldEnd = endOfSteps(conversation, tailStart);
	const fixed = fixedTokens(conversation, foldEnd);
	const start = { fold: planned.fold, foldedSteps: tailStart, foldedTokens: fixed + planned.tokens, cuts: [] };
	const draft = startDraft(ground, start, clips);
	supersedeReads(draft, ground);
	dropReasoning(draft, ground);

	// What left with the folded steps is booked to the rung of its kind, and the digest's growth against the traffic.
	const from = endOfSteps(conversation, previous.foldedSteps);
	const prose = tokensOf(piecesIn(conversation, from, foldEnd).filter((piece) => piece.type === "text"));
	const reasoning = reasoningTokens(ground, previous.foldedSteps, tailStart);
	const all = previous.foldedTokens + tokensIn(conversation, from, foldEnd) - start.foldedTokens;
	const hasNewPrefix = planned.fold.summaries.some(
		(summary) => summary.kind === "prefix" && !previous.fold?.summaries.includes(summary),
	);
	draft.freed.reasoning += reasoning;
	draft.freed.runs += prose;
	draft.freed[hasNewPrefix ? "prefix" : "traffic"] += Math.max(0, all - prose - reasoning);
	return draft;
}
