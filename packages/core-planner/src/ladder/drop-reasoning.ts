// Rung 3: old reasoning, as far as the provider allows.
import { type Draft, free, type Ground } from "./draft.ts";

/** The number of steps, from the first, whose reasoning may go. */
export function stepsWithSpentReasoning({ conversation: { steps, entries }, reasoning }: Ground): number {
	if (reasoning === "bound") return steps.length;
	if (reasoning === "required") return 0;
	// Providers want the reasoning of the turn in progress back.
	return entries.findLast((entry) => entry.pieces.some((piece) => piece.type === "prompt"))?.pieces.at(-1)?.step ?? 0;
}

export function reasoningTokens({ conversation }: Ground, from: number, to: number): number {
	return conversation.steps.slice(from, to).reduce((sum, { reply }) => sum + reply.reasoningTokens, 0);
}

export function dropReasoning(draft: Draft, ground: Ground): void {
	const steps = stepsWithSpentReasoning(ground);
	free(draft, "reasoning", reasoningTokens(ground, Math.max(draft.foldedSteps, draft.reasoningSteps), steps));
	draft.reasoningSteps = steps;
}
