// One pass: score, go down the ladder, and make sure that the result fits. Nothing is written here.
import { stepsThrough } from "./conversation/anchor.ts";
import { type Conversation, endOfSteps, isOutput, type Piece, tokensIn } from "./conversation/model.ts";
import { clipUnanswered, unansweredOutputs } from "./ladder/clip-unanswered.ts";
import { type Draft, type Ground, STUB_CHARS, savingOf } from "./ladder/draft.ts";
import { type Descent, descend } from "./ladder/ladder.ts";
import { choosePins } from "./ladder/pins.ts";
import { findTail } from "./ladder/tail.ts";
import { descendVerbatim, foldVerbatim, verbatimCandidates } from "./ladder/verbatim.ts";
import type { Layout } from "./layout.ts";
import type { Plan, Summary } from "./plan.ts";
import { goalOf } from "./policy/due.ts";
import { reasoningRuleOf } from "./policy/model-info.ts";
import type { Policy, VerbatimPolicy } from "./policy/presets.ts";
import type { Situation } from "./policy/situation.ts";
import { type Bias, type Ranking, rank } from "./score/rank.ts";
import type { Scanner } from "./score/scan.ts";
import { biasFromScores } from "./score/second-opinion.ts";
import { recentPieces } from "./score/survey.ts";

/** Pins may take this share of the room between the floor and the ceiling. */
const PIN_SHARE = 0.5;
/** A second scorer is asked about this many of the newest outputs, where the local one ranks the rest anyway. */
const MOST_JUDGED = 400;

/** With no bar from the policy, a digest fills its budget with whatever has any use. */
const ANY_USE = 1e-8;

export interface PassRequest {
	situation: Situation;
	policy: Policy;
	plan: Plan | undefined;
	layout: Layout;
	scanner: Scanner;
	recovery: Plan["recovery"];
	/** No request may be larger. */
	limit: number;
	mustFold: boolean;
	summaries: readonly Summary[];
	steering: Bias | undefined;
	isKept(piece: Piece): boolean;
	askScorer: ((outputs: readonly Piece[]) => Promise<Map<Piece, number>>) | undefined;
}

/** A pass's ground, with its sizes turned from the provider's tokens into estimates. */
interface Site extends Ground {
	request: PassRequest;
	floor: number;
	pinned: number;
	ceiling: number;
	limit: number;
	target: number;
	recentTokens: number;
	biases: Array<Bias | undefined>;
}

export async function draftPass(request: PassRequest): Promise<Draft & { pinned: number }> {
	const site = survey(request);
	const { policy } = request;
	const draft = await (policy.trigger === "growth" ? draftVerbatim(site, policy) : draftByTarget(site));
	return { ...draft, pinned: site.pinned };
}

function survey(request: PassRequest): Site {
	const { situation, plan, layout, recovery } = request;
	const { conversation, sizing } = situation;
	const estimate = (tokens: number): number => Math.max(0, (tokens - sizing.overhead) / sizing.scale);
	const floor = estimate(situation.floor);
	const ceiling = estimate(situation.ceiling);
	const pins = choosePins({
		conversation,
		isKept: request.isKept,
		freshFrom: stepsThrough(conversation, plan?.seen),
		spillDirectory: recovery.directory,
		tokens: (ceiling - floor) * PIN_SHARE,
	});
	const pinned = [...pins.values()].reduce((sum, tokens) => sum + tokens, 0);
	const goal = goalOf(request.policy, { ...situation, pinned: pinned * sizing.scale });
	const biases = [request.steering];
	let ranking: Ranking | undefined;
	return {
		request,
		conversation,
		previous: {
			fold: layout.digest === undefined ? undefined : plan?.fold,
			foldedSteps: layout.foldedSteps,
			foldedTokens: layout.foldedTokens,
			cuts: plan?.cuts ?? [],
		},
		pins,
		reasoning: reasoningRuleOf(situation.model),
		recovery,
		ranking: () => {
			ranking ??= rank(
				conversation,
				request.scanner,
				biases.flatMap((bias) => bias ?? []),
			);
			return ranking;
		},
		leastDensity: goal.leastDensity ?? ANY_USE,
		floor,
		pinned,
		ceiling,
		limit: estimate(request.limit),
		target: estimate(goal.target),
		recentTokens: Math.max(0, goal.recentTokens / sizing.scale),
		biases,
	};
}

async function draftByTarget(site: Site): Promise<Draft> {
	const { conversation, request, previous } = site;
	const tailStart = findTail(conversation, previous.foldedSteps, site.recentTokens);
	if (request.askScorer) {
		const isJudged = (piece: Piece): boolean =>
			isOutput(piece) && piece.step < tailStart && !site.pins.has(piece) && savingOf(piece, STUB_CHARS) > 0;
		site.biases.push(
			biasFromScores(await request.askScorer(recentPieces(conversation).filter(isJudged).slice(-MOST_JUDGED))),
		);
	}
	const attempt = (ground: Ground, descent: Pick<Descent, "tailStart" | "clips">, room: number): Draft => {
		const start = endOfSteps(conversation, descent.tailStart);
		const clipped = [...descent.clips].reduce((sum, [piece, chars]) => sum + Math.max(0, savingOf(piece, chars)), 0);
		const tail = tokensIn(conversation, start) - clipped - lastingIn(conversation, start);
		const fixed = site.floor + site.pinned;
		// A large newest step is let over the target rather than push the working set out, but not over the ceiling.
		const wanted = site.target - fixed - Math.min(tail, site.recentTokens);
		const digestTokens = Math.max(0, Math.min(wanted, (room - fixed - tail) * 0.8));
		const mustFold =
			request.mustFold ||
			site.leastDensity > ANY_USE ||
			previous.fold?.verbatim === true ||
			request.summaries.some(isNewPrefix(previous.fold?.summaries));
		return descend(ground, { ...descent, target: site.target, digestTokens, mustFold, summaries: request.summaries });
	};

	const usual = attempt(site, { tailStart, clips: new Map() }, site.ceiling);
	if (usual.tokens <= site.limit) return usual;

	// What the model has not answered yet is cut only if it cannot fit beside the prompts.
	const { steps } = conversation;
	const newest = findTail(conversation, previous.foldedSteps, 0);
	const bare = attempt({ ...site, pins: new Map() }, { tailStart: newest, clips: new Map() }, 0);
	if (bare.tokens <= site.limit) return bare;

	const outputs = unansweredOutputs(conversation);
	const room = site.limit - (bare.tokens - outputs.reduce((sum, piece) => sum + piece.tokens, 0));
	if (room > outputs.length * MIN_CLIP_TOKENS) {
		const clips = clipUnanswered(conversation, Math.max(room / 2, outputs.length * MIN_CLIP_TOKENS));
		const clipped = attempt(site, { tailStart: newest, clips }, site.ceiling);
		return clipped.tokens <= site.limit
			? clipped
			: attempt({ ...site, pins: new Map() }, { tailStart: newest, clips }, 0);
	}
	// The newest reply itself is too large, so it is folded too, and the digest quotes the start of each result.
	const share = Math.max(0, site.limit - site.floor) / 2 / Math.max(1, outputs.length);
	const pins = new Map(outputs.map((piece) => [piece, Math.min(piece.tokens, share)]));
	const clips = clipUnanswered(conversation, share * outputs.length);
	return attempt({ ...site, pins }, { tailStart: steps.length, clips }, 0);
}

/** A note and a few lines. */
const MIN_CLIP_TOKENS = 120;

function isNewPrefix(adopted: readonly Summary[] = []): (summary: Summary) => boolean {
	return (summary) => summary.kind !== "run" && !adopted.includes(summary);
}

function lastingIn({ entries }: Conversation, start: number): number {
	return (entries.at(-1)?.lastingThrough ?? 0) - (entries[start - 1]?.lastingThrough ?? 0);
}

async function draftVerbatim(site: Site, policy: VerbatimPolicy): Promise<Draft> {
	const { conversation, request } = site;
	const candidates = verbatimCandidates(site, policy, request.mustFold);
	const scores = (await request.askScorer?.(candidates)) ?? new Map<Piece, number>();
	const descent = { policy, candidates, scores, threshold: policy.keepThreshold, clips: new Map<Piece, number>() };
	let draft = descendVerbatim(site, descent);
	if (draft.tokens > site.limit) {
		// A request that cannot be sent keeps nothing, so the scores give way.
		const ground = { ...site, pins: new Map() };
		const all = {
			...descent,
			candidates: verbatimCandidates(ground, { ...policy, preserveRecent: 0 }, request.mustFold),
			threshold: 2,
		};
		draft = descendVerbatim(ground, all);
		const unanswered = unansweredOutputs(conversation).reduce((sum, piece) => sum + piece.tokens, 0);
		const room = site.limit - (draft.tokens - unanswered);
		if (draft.tokens > site.limit && room > 0)
			draft = descendVerbatim(ground, { ...all, clips: clipUnanswered(conversation, room / 2) });
	}
	if (request.mustFold)
		foldVerbatim(draft, conversation, findTail(conversation, site.previous.foldedSteps, site.recentTokens));
	return draft;
}
