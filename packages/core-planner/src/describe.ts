import type { State } from "./assess.ts";
import { labelOf } from "./conversation/label.ts";
import {
	type Conversation,
	fixedTokens,
	isLasting,
	type Piece,
	piecesIn,
	tokensIn,
	tokensOf,
} from "./conversation/model.ts";
import { fileOf, spansOf } from "./digest/excerpts.ts";
import { groupBy } from "./group-by.ts";
import type { Excerpt } from "./plan.ts";
import type { Situation } from "./policy/situation.ts";
import { estimateTokens } from "./text/estimate-tokens.ts";

/** What the next request is made of. Sizes are in the provider's tokens, as near as is known. */
export interface Description {
	tokens: number;
	/** The size that the request would have with nothing cut. */
	uncutTokens: number;
	byKind: Record<"system" | "prompts" | "digest" | "prose" | "reasoning" | "calls" | "outputs", number>;
	/** What the digest quotes, largest first. */
	kept: Array<{ label: string; why: "rule" | "todo" | "recalled" | "keep" | "working set"; tokens: number }>;
	/** How many names the index lists. */
	names: number;
	foldedSteps: number;
	steps: number;
}

function whyPinned({ action: { kind } }: Piece): "rule" | "todo" | "recalled" | "keep" {
	if (kind === "skill") return "rule";
	if (kind === "recall") return "recalled";
	return kind === "todo" ? kind : "keep";
}

function listKept(
	conversation: Conversation,
	excerpts: readonly Excerpt[],
	why: (piece: Piece) => Description["kept"][number]["why"],
): Description["kept"] {
	const each = excerpts.flatMap((excerpt) => {
		const piece = conversation.piece(excerpt.ref);
		if (!piece) return [];
		const tokens = estimateTokens(spansOf(conversation.text(piece), excerpt).join(""));
		return { label: fileOf(piece) ?? labelOf(conversation, piece), why: why(piece), tokens };
	});
	return [...groupBy(each, ({ label }) => label).values()].flatMap((group) =>
		group.slice(0, 1).map((first) => ({ ...first, tokens: tokensOf(group) })),
	);
}

export function describe(
	{ conversation, plan, layout }: State,
	{ size, sizing: { scale, overhead } }: Situation,
): Description {
	const { steps } = conversation;
	const real = (estimate: number): number => Math.round(estimate * scale);
	const tail = piecesIn(conversation, layout.foldEnd);
	const cut = new Set(plan?.cuts.map(({ ref }) => ref));
	const whole = (type: Piece["type"]): number =>
		tokensOf(tail.filter((piece) => piece.type === type && !cut.has(piece.ref)));
	const digest = layout.foldedTokens - fixedTokens(conversation, layout.foldEnd);
	const foldedPrompts = Math.min(digest, tokensOf(piecesIn(conversation, 0, layout.foldEnd).filter(isLasting)));
	const reasoning = steps
		.slice(layout.foldedSteps)
		.filter(({ reply }) => !layout.edits.get(reply.index)?.dropReasoning);
	const byKind = {
		system: Math.round(overhead) + real(fixedTokens(conversation)),
		prompts: real(foldedPrompts + tokensOf(tail.filter(isLasting))),
		digest: real(digest - foldedPrompts),
		prose: real(whole("text")),
		reasoning: real(reasoning.reduce((total, { reply }) => total + reply.reasoningTokens, 0)),
		calls: real(whole("call")),
	};
	const kept = [
		...listKept(conversation, plan?.fold?.pinned ?? [], whyPinned),
		...listKept(conversation, plan?.fold?.workingSet ?? [], () => "working set"),
	];
	return {
		tokens: Math.round(size),
		uncutTokens: Math.round(overhead) + real(tokensIn(conversation, 0)),
		byKind: { ...byKind, outputs: Math.max(0, Math.round(size) - Object.values(byKind).reduce((a, b) => a + b)) },
		kept: kept.map((each) => ({ ...each, tokens: real(each.tokens) })).sort((a, b) => b.tokens - a.tokens),
		names: plan?.fold?.names.reduce((total, { spans }) => total + spans.length / 2, 0) ?? 0,
		foldedSteps: layout.foldedSteps,
		steps: steps.length,
	};
}
