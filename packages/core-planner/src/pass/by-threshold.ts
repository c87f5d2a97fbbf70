// The pass of the verbatim preset.
import { type Piece, tokensOf } from "../conversation/model.ts";
import { clipOutputs, unansweredOutputs } from "../ladder/clip-outputs.ts";
import type { Draft } from "../ladder/draft.ts";
import { findTail } from "../ladder/tail.ts";
import { descendVerbatim, foldVerbatim, type VerbatimDescent, verbatimCandidates } from "../ladder/verbatim.ts";
import type { VerbatimPolicy } from "../policy/presets.ts";
import type { AskScorer } from "../score/second-opinion.ts";
import type { Site } from "./site.ts";

/** The quoted form of a step is a little longer than its messages. */
const COMMIT_MARGIN = 0.95;

export async function draftByThreshold(
	site: Site,
	policy: VerbatimPolicy,
	isCommit: boolean,
	askScorer: AskScorer | undefined,
): Promise<Draft> {
	const { conversation, previous, ceiling } = site;
	const candidates = verbatimCandidates(site, policy, isCommit);
	const scores = (await askScorer?.(candidates)) ?? new Map<Piece, number>();
	const descent = {
		policy,
		candidates,
		scores,
		threshold: policy.keepThreshold,
		ceiling,
		clips: new Map<Piece, number>(),
	};
	const scored = descendVerbatim(site, descent);
	// A commit over the ceiling is declined, and the host's summary would keep even less.
	const draft =
		scored.tokens <= (isCommit ? ceiling * COMMIT_MARGIN : site.limit) ? scored : makeFit(site, descent, isCommit);
	if (isCommit) foldVerbatim(draft, conversation, findTail(conversation, previous.foldedSteps, site.recentTokens));
	return draft;
}

/** A request that cannot be sent keeps nothing, so the scores and the pins give way. */
function makeFit(site: Site, descent: VerbatimDescent, isCommit: boolean): Draft {
	const ground = { ...site, pins: new Map() };
	const candidates = verbatimCandidates(ground, { ...descent.policy, preserveRecent: 0 }, isCommit);
	const all = { ...descent, candidates, threshold: Number.POSITIVE_INFINITY };
	const draft = descendVerbatim(ground, all);
	const outputs = unansweredOutputs(site.conversation);
	const room = site.limit - (draft.tokens - tokensOf(outputs));
	if (draft.tokens <= site.limit || room <= 0) return draft;
	return descendVerbatim(ground, { ...all, clips: clipOutputs(site.conversation, outputs, room / 2) });
}
