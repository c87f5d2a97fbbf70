// The pass of every preset that has a target: down the ladder, and deeper still if the request would not fit.
import {
	type Conversation,
	endOfSteps,
	firstUnanswered,
	isOutput,
	type Piece,
	piecesIn,
	tokensIn,
	tokensOf,
} from "../conversation/model.ts";
import { clipOutputs, unansweredOutputs } from "../ladder/clip-outputs.ts";
import { type Draft, STUB_CHARS, savingOf } from "../ladder/draft.ts";
import { descend } from "../ladder/ladder.ts";
import { findTail } from "../ladder/tail.ts";
import type { Summary } from "../plan.ts";
import { type AskScorer, biasFromScores } from "../score/second-opinion.ts";
import { recentPieces } from "../score/survey.ts";
import type { Site } from "./site.ts";

/** A second scorer is asked about this many of the newest outputs. The local one ranks the rest alone. */
const MOST_JUDGED = 400;
/** A note and a few lines. */
const LEAST_CLIP_TOKENS = 120;
/** A digest leaves this share of the room for the next steps. */
const SPARE_ROOM = 0.2;
const LEAST_TAIL_SHARE = 0.3;
const USEFUL_DIGEST_TOKENS = 18_000;

interface Attempt {
	tailStart: number;
	/** The size that the digest must leave the request under. With none, it holds little more than the prompts. */
	room?: number;
	pins?: Site["pins"];
	clips?: ReadonlyMap<Piece, number>;
}

export async function draftByTarget(
	site: Site,
	summaries: readonly Summary[],
	askScorer: AskScorer | undefined,
): Promise<Draft> {
	const { conversation, previous, limit } = site;
	const tailStart = findTail(conversation, previous.foldedSteps, tailBudget(site));
	if (askScorer) {
		const isJudged = (piece: Piece): boolean =>
			isOutput(piece) && piece.step < tailStart && !site.pins.has(piece) && savingOf(piece, STUB_CHARS) > 0;
		const bias = biasFromScores(await askScorer(recentPieces(conversation).filter(isJudged).slice(-MOST_JUDGED)));
		if (bias) site.biases.push(bias);
	}
	const usual = attempt(site, summaries, { tailStart, room: site.ceiling, pins: site.pins });
	if (usual.tokens <= limit) return usual;

	// What the model has not answered yet is cut only if it cannot fit beside the prompts.
	const newest = findTail(conversation, previous.foldedSteps, 0);
	const bare = attempt(site, summaries, { tailStart: newest });
	if (bare.tokens <= limit) return bare;

	// What was attached to the newest step's prompt has been answered, so it gives way first.
	const attached = piecesIn(conversation, endOfSteps(conversation, newest), firstUnanswered(conversation)).filter(
		isOutput,
	);
	const outputs = unansweredOutputs(conversation);
	for (const pieces of [attached, [...attached, ...outputs]]) {
		const room = limit - (bare.tokens - tokensOf(pieces));
		const least = pieces.length * LEAST_CLIP_TOKENS;
		if (room <= least) continue;
		const clips = clipOutputs(conversation, pieces, Math.max(room / 2, least));
		const clipped = attempt(site, summaries, { tailStart: newest, room: site.ceiling, pins: site.pins, clips });
		return clipped.tokens <= limit ? clipped : attempt(site, summaries, { tailStart: newest, clips });
	}

	// The newest reply itself is too large, so it is folded too, and the digest quotes the start of each result.
	const share = Math.max(0, limit - site.floor) / 2 / Math.max(1, outputs.length);
	return attempt(site, summaries, {
		tailStart: conversation.steps.length,
		pins: new Map(outputs.map((piece) => [piece, Math.min(piece.tokens, share)])),
		clips: clipOutputs(conversation, outputs, share * outputs.length),
	});
}

/** Where steps must be folded, the recent budget gives way until the digest has room to be of use. */
function tailBudget({ target, floor, pinned, recentTokens }: Site): number {
	const working = target - floor - pinned;
	return Math.min(recentTokens, Math.max(working * LEAST_TAIL_SHARE, working - USEFUL_DIGEST_TOKENS));
}

function attempt(
	site: Site,
	summaries: readonly Summary[],
	{ tailStart, room = 0, pins = new Map(), clips = new Map() }: Attempt,
): Draft {
	const { conversation, previous, target } = site;
	const start = endOfSteps(conversation, tailStart);
	const clipped = [...clips]
		.filter(([piece]) => piece.step >= tailStart)
		.reduce((sum, [piece, chars]) => sum + Math.max(0, savingOf(piece, chars)), 0);
	const tail = tokensIn(conversation, start) - clipped - lastingFrom(conversation, start);
	const fixed = site.floor + site.pinned;
	// A large newest step is let over the target rather than push the working set out.
	const wanted = target - fixed - Math.min(tail, tailBudget(site));
	const digestTokens = Math.max(0, Math.min(wanted, (room - fixed - tail) * (1 - SPARE_ROOM)));
	const isAwaited = (summary: Summary): boolean =>
		summary.kind !== "run" && !previous.fold?.summaries.includes(summary);
	const mustFold = site.mustFold || summaries.some(isAwaited);
	const recentStart = room > 0 ? findTail(conversation, previous.foldedSteps, site.recentTokens) : tailStart;
	return descend({ ...site, pins }, { target, recentStart, tailStart, digestTokens, mustFold, summaries, clips });
}

function lastingFrom({ entries }: Conversation, start: number): number {
	return (entries.at(-1)?.lastingThrough ?? 0) - (entries[start - 1]?.lastingThrough ?? 0);
}
