import { type Conversation, isPrompt, type Piece, piecesIn } from "../conversation/model.ts";
import type { Scorer, ScoringItem } from "../ports.ts";
import { head } from "../text/clip.ts";
import type { Bias } from "./rank.ts";

const TASK_CHARS = 2000;
/** Scores closer together than this say no more than a scorer's own noise. */
const LEAST_SPREAD = 0.05;
/** The best-ranked output counts e times as much as the middle one, and the worst as much less. */
const BLEND = 2;

export type AskScorer = (outputs: readonly Piece[]) => Promise<Map<Piece, number>>;

/** Asks a scorer about some outputs. Those that it cannot answer for are missing from the result. */
export async function askScorer(
	scorer: Scorer,
	conversation: Conversation,
	outputs: readonly Piece[],
	signal: AbortSignal,
): Promise<Map<Piece, number>> {
	const judged = new Set(outputs.filter((piece) => piece.partner));
	const [first] = judged;
	if (!first?.partner) return new Map();
	const prompts = piecesIn(conversation, 0).filter(isPrompt);
	const task = [...new Set([prompts[0], ...prompts.slice(-2)])]
		.flatMap((prompt) => (prompt ? head(conversation.text(prompt), TASK_CHARS) : []))
		.join("\n\n");
	const start = prompts.findLast((prompt) => prompt.entry.index < first.entry.index)?.entry.index ?? 0;
	const items = piecesIn(conversation, start).flatMap((piece) => toItem(conversation, piece, judged) ?? []);
	const { scores } = await scorer.score({ task, items, signal });
	const answered = [...judged].flatMap((piece): Array<[Piece, number]> => {
		const score = scores.get(piece.ref);
		return score !== undefined && score >= 0 && score <= 1 ? [[piece, score]] : [];
	});
	return new Map(answered);
}

function toItem(conversation: Conversation, piece: Piece, judged: ReadonlySet<Piece>): ScoringItem | undefined {
	if (piece.type === "prompt") return { kind: "user", text: conversation.text(piece) };
	if (piece.type === "text") return { kind: "assistant", text: conversation.text(piece) };
	const call = piece.type === "result" && piece.partner ? conversation.part(piece.partner) : undefined;
	if (call?.type !== "call") return undefined;
	const output = conversation.text(piece);
	return {
		kind: "call",
		id: piece.ref,
		tool: call.tool,
		input: call.input,
		output,
		isError: piece.isError,
		judge: judged.has(piece),
	};
}

/** Blends scores into the local ranking by their order alone, because their scale moves with the conversation. */
export function biasFromScores(scores: ReadonlyMap<Piece, number>): Bias | undefined {
	const sorted = [...scores.values()].sort((a, b) => a - b);
	if ((sorted.at(-1) ?? 0) - (sorted[0] ?? 0) < LEAST_SPREAD) return undefined;
	const biasOf = (score: number): number =>
		BLEND * ((sorted.indexOf(score) + sorted.lastIndexOf(score)) / 2 / (sorted.length - 1) - 0.5);
	const biases = new Map([...scores].map(([piece, score]) => [piece, biasOf(score)]));
	return ({ piece }) => biases.get(piece) ?? 0;
}
