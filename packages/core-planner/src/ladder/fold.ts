// Rungs 4 to 6: old steps leave the request, and a digest of a given size stands for them.
import { anchorAfter, stepsThrough } from "../conversation/anchor.ts";
import { type Conversation, endOfSteps, isLasting, type Piece, piecesIn, tokensOf } from "../conversation/model.ts";
import { LAST_OUTCOME_CHARS, PROSE_CHARS, renderHistory } from "../digest/history.ts";
import type { Excerpt, Fold, Summary } from "../plan.ts";
import { withHeaders } from "../score/headers.ts";
import { isStale } from "../score/to-excerpts.ts";
import { chooseWorkingSet } from "../score/working-set.ts";
import { head } from "../text/clip.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import type { Ground } from "./draft.ts";

/** The history's shares of a digest's budget. What it leaves goes to the working set and the index of names. */
const SHARE = { actionLines: 0.05, outcomes: 0.06 };
/** The shares are of no more than this: a larger budget is better spent on excerpts. */
const HISTORY_BASE_TOKENS = 16_000;
/** Room for the summaries of about four runs. */
const SUMMARY_TOKENS = 800;
const LEAST_OUTCOME_CHARS = 100;
const ACTION_LINE_TOKENS = 28;
/** The digest's opening lines and headings. */
const FRAME_TOKENS = 220;

export interface FoldRequest {
	steps: number;
	/** For everything but prompts and pins. */
	tokens: number;
	summaries: readonly Summary[];
}

/** Decides a digest. Gives its expected size too. */
export function planFold(ground: Ground, request: FoldRequest): { fold: Fold; tokens: number } | undefined {
	const { conversation, pins, recovery } = ground;
	const through = anchorAfter(conversation, request.steps);
	if (!through) return undefined;
	const foldEnd = endOfSteps(conversation, request.steps);
	const lasting = piecesIn(conversation, 0, foldEnd).filter(isLasting);
	const historyBase = Math.min(request.tokens, HISTORY_BASE_TOKENS);
	const outcomeChars = Math.floor((historyBase * SHARE.outcomes * 4) / Math.max(1, lasting.length));
	const history = {
		through,
		detailedSteps: countDetailedSteps(conversation, request.steps, historyBase * SHARE.actionLines),
		outcomeChars: Math.min(LAST_OUTCOME_CHARS, Math.max(LEAST_OUTCOME_CHARS, outcomeChars)),
		summaries: chooseSummaries(conversation, request),
	};
	const historyTokens = FRAME_TOKENS + estimateTokens(renderHistory(conversation, history, recovery).join("\n"));
	const summarised = stepsThrough(conversation, history.summaries.find(({ kind }) => kind === "prefix")?.through);
	const promptTokens = tokensOf(lasting.filter((piece) => piece.step >= summarised));

	const pinned = [...pins].filter(([piece]) => piece.entry.index < foldEnd && piece.chars > 0);
	const budget = Math.max(0, request.tokens - (historyTokens - promptTokens));
	const { tokens, ...kept } = chooseWorkingSet({
		conversation,
		ranking: ground.ranking(),
		isVisible: (piece) =>
			piece.entry.index >= foldEnd || pins.has(piece) || (isLasting(piece) && piece.step >= summarised),
		tokens: budget,
		leastDensity: ground.leastDensity,
	});
	return {
		fold: {
			...history,
			...kept,
			workingSet: withHeaders(conversation, kept.workingSet, foldEnd),
			pinned: pinned.reverse().map(([piece, size]) => pinExcerpt(ground, piece, size)),
		},
		tokens: historyTokens + tokens + pinned.reduce((sum, [, size]) => sum + size, 0),
	};
}

function pinExcerpt({ conversation, ranking }: Ground, piece: Piece, tokens: number): Excerpt {
	const text = conversation.text(piece);
	const spans = [0, head(text, Math.ceil((text.length * tokens) / piece.tokens)).length];
	return { ref: piece.ref, spans, stale: isStale(piece, ranking().files) };
}

function countDetailedSteps({ steps }: Conversation, foldedSteps: number, tokens: number): number {
	let left = tokens;
	for (let count = 0; count < foldedSteps; count++) {
		for (const piece of steps[foldedSteps - 1 - count]?.reply.pieces ?? []) {
			left -= piece.type === "call" ? ACTION_LINE_TOKENS : Math.min(piece.tokens, PROSE_CHARS / 4);
		}
		if (left < 0) return count;
	}
	return foldedSteps;
}

/** The newest summary of the prefix and of the user's focus, and as many of the newest runs as there is room for. */
function chooseSummaries(conversation: Conversation, { summaries, steps, tokens }: FoldRequest): Summary[] {
	const endOf = (summary: Summary): number => stepsThrough(conversation, summary.through);
	const usable = summaries.filter((summary) => endOf(summary) > 0 && endOf(summary) <= steps);
	const prefix = usable.findLast(({ kind }) => kind === "prefix");
	const focus = usable.findLast(({ kind }) => kind === "focus");
	const runs = usable.filter((summary) => summary.kind === "run" && (!prefix || endOf(summary) > endOf(prefix)));
	let left = Math.min(tokens / 4, SUMMARY_TOKENS);
	const fitting = runs
		.sort((a, b) => endOf(b) - endOf(a))
		.filter((run) => {
			left -= estimateTokens(run.text);
			return left >= 0;
		});
	return [prefix ?? [], focus ?? [], fitting.reverse()].flat();
}
