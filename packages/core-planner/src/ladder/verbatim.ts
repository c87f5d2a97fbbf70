// The ladder of the verbatim preset: one rung, with a threshold in place of a target.
import { anchorAfter } from "../conversation/anchor.ts";
import {
	type Conversation,
	endOfSteps,
	firstUnanswered,
	isOutput,
	type Piece,
	piecesIn,
} from "../conversation/model.ts";
import { groupBy } from "../group-by.ts";
import { LEAST_DENSITY } from "../policy/auto.ts";
import type { VerbatimPolicy } from "../policy/presets.ts";
import { pieceValues } from "../score/rank.ts";
import { type Draft, free, type Ground, removeStep, STUB_CHARS, savingOf, stub } from "./draft.ts";
import { type Descent, startDraft } from "./ladder.ts";

const PRESERVE_RECENT = 6;
/** Where the scores would keep more than the first share of the ceiling, the lowest give way, down to the second. */
const CROWDED = { above: 0.9, downTo: 0.7 };

/** The outputs that a pass may judge. At a commit the tail is spared already, so no other messages are by default. */
export function verbatimCandidates(ground: Ground, policy: VerbatimPolicy, isCommit: boolean): Piece[] {
	const { conversation, previous, pins } = ground;
	const spared = policy.preserveRecent ?? (isCommit ? 0 : PRESERVE_RECENT);
	const start = isCommit ? 0 : endOfSteps(conversation, previous.foldedSteps);
	const end = Math.min(firstUnanswered(conversation), conversation.entries.length - spared);
	const cut = new Set(previous.cuts.filter(({ chars }) => chars <= STUB_CHARS).map(({ ref }) => ref));
	return piecesIn(conversation, start, end).filter(
		(piece) => isOutput(piece) && !pins.has(piece) && !cut.has(piece.ref) && savingOf(piece, STUB_CHARS) > 0,
	);
}

export interface VerbatimDescent extends Pick<Descent, "clips"> {
	policy: VerbatimPolicy;
	candidates: readonly Piece[];
	/** A second scorer's probabilities. The local scorer fills in for those that are missing. */
	scores: ReadonlyMap<Piece, number>;
	threshold: number;
	ceiling: number;
}

export function descendVerbatim(
	ground: Ground,
	{ policy, candidates, scores, threshold, ceiling, clips }: VerbatimDescent,
): Draft {
	const { conversation } = ground;
	const values = candidates.some((piece) => !scores.has(piece)) ? pieceValues(ground.ranking()) : undefined;
	const need = (piece: Piece): number => scores.get(piece) ?? localScore((values?.get(piece) ?? 0) / piece.tokens);
	const low = candidates.filter((piece) => need(piece) < threshold);

	const draft = startDraft(ground, ground.previous, clips);
	keepEarlierCuts(draft, ground, new Set(candidates));
	if (policy.allowDroppingCalls) {
		for (const [step, outputs] of groupBy(low, (piece) => piece.step)) {
			const calls = conversation.steps[step]?.reply.pieces.filter((piece) => piece.type === "call") ?? [];
			const results = outputs.filter((piece) => piece.partner);
			if (calls.length > 0 && results.length === calls.length) removeStep(draft, "traffic", [...calls, ...results]);
		}
	}
	for (const piece of low) stub(draft, piece, "stub", STUB_CHARS);
	// Otherwise the host would compact next, and its summary keeps nothing word for word.
	if (draft.tokens > ceiling * CROWDED.above) {
		for (const piece of candidates.filter((each) => !draft.cuts.has(each)).sort((a, b) => need(a) - need(b))) {
			if (draft.tokens > ceiling * CROWDED.downTo) stub(draft, piece, "stub", STUB_CHARS);
		}
	}
	// Low scores leave no reason to undo a clip, and high ones no room.
	keepEarlierCuts(draft, ground, new Set());
	return draft;
}

/** Puts the local scorer on a scale of 0 to 1, with the default threshold where `auto` would stop keeping an output. */
function localScore(density: number): number {
	return density / (density + 4 * LEAST_DENSITY);
}

/** Decisions are sticky: what was cut stays cut, whatever a scorer says or fails to say now. */
function keepEarlierCuts(draft: Draft, { conversation, previous }: Ground, except: ReadonlySet<Piece>): void {
	for (const { ref, form, chars } of previous.cuts) {
		const piece = conversation.piece(ref);
		if (!piece || except.has(piece) || draft.cuts.has(piece)) continue;
		draft.cuts.set(piece, { form, chars });
		if (piece.step >= draft.foldedSteps)
			free(draft, form === "line" ? "traffic" : "stub", Math.max(0, savingOf(piece, chars)));
	}
}

/** Puts the first steps into one text, word for word, for a host that stores a single summary. */
export function foldVerbatim(draft: Draft, conversation: Conversation, steps: number): void {
	const through = anchorAfter(conversation, steps);
	if (!through) return;
	draft.fold = {
		through,
		verbatim: true,
		detailedSteps: 0,
		outcomeChars: 0,
		summaries: [],
		pinned: [],
		workingSet: [],
		names: [],
	};
	draft.foldedSteps = steps;
}
