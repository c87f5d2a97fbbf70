import { stepsThrough } from "../conversation/anchor.ts";
import { labelOf } from "../conversation/label.ts";
import { type Conversation, endOfSteps, type Piece } from "../conversation/model.ts";
import { type Turn, turnsIn } from "../conversation/turns.ts";
import { groupBy } from "../group-by.ts";
import type { Fold, Plan } from "../plan.ts";
import { head, oneLine } from "../text/clip.ts";
import { quote } from "../text/quote.ts";
import { actionLine } from "./notes.ts";

export const PROSE_CHARS = 300;
/**
 * The user's next prompt often answers the last outcome ("do the second"), so that one is kept nearly whole,
 * and a falling share of those just before it.
 */
export const LAST_OUTCOME_CHARS = 4000;
const FILES_NAMED = 6;

type HistoryFold = Pick<Fold, "through" | "detailedSteps" | "outcomeChars" | "summaries">;

/** Quotes something that is kept word for word: a prompt, an answer to a question, or a host's earlier summary. */
export function renderWordForWord(conversation: Conversation, piece: Piece, state: string): string[] {
	const text = quote(conversation.text(piece));
	if (piece.type === "summary") return ["### Summary of earlier history", text];
	const what = piece.partner ? `answer to "${oneLine(conversation.text(piece.partner), 400)}"` : "prompt";
	return [`### User's ${what} (${state})`, text];
}

/** One line for a call, a remark or an attachment of a folded step. */
function renderWork(conversation: Conversation, piece: Piece, { tool }: Plan["recovery"]): string[] {
	const ref = (of: Piece): string => (tool ? ` (ref ${of.ref})` : "");
	if (piece.type === "text") return [`- Said "${oneLine(conversation.text(piece), PROSE_CHARS)}"`];
	if (piece.type === "attachment") return [`- Attached: ${labelOf(conversation, piece)}${ref(piece)}`];
	if (piece.type !== "call") return [];
	const bulk = piece.partner && piece.partner.tokens > piece.tokens ? piece.partner : piece;
	return [`- ${actionLine(conversation, piece)}${bulk.tokens > 150 ? ref(bulk) : ""}`];
}

/** Stands for steps that have no lines of their own. */
function renderTally(work: readonly Piece[]): string[] {
	const calls = work.filter((piece) => piece.type === "call");
	if (calls.length === 0) return [];
	const changed = calls.filter(
		({ action, isError }) => !isError && (action.kind === "edit" || action.kind === "write"),
	);
	const files = [...new Set(changed.flatMap(({ action }) => action.path?.split(/[\\/]/).at(-1) ?? []))];
	const named = oneLine(files.slice(0, FILES_NAMED).join(", "), 300);
	const others = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : "";
	return [`- ${calls.length} tool call${calls.length > 1 ? "s" : ""}${named && `, changing ${named}${others}`}`];
}

function renderOutcome(conversation: Conversation, { outcome }: Turn, chars: number): string[] {
	if (outcome.length === 0) return [];
	const text = outcome.map((piece) => conversation.text(piece)).join("\n");
	return [text.length > chars ? "Outcome, in part:" : "Outcome:", quote(head(text, chars))];
}

/** Tells the folded steps turn by turn: each prompt in full, then what was done about it and how that ended. */
export function renderHistory(conversation: Conversation, fold: HistoryFold, recovery: Plan["recovery"]): string[] {
	const steps = stepsThrough(conversation, fold.through);
	const prefix = fold.summaries.find((summary) => summary.kind === "prefix");
	const start = endOfSteps(conversation, stepsThrough(conversation, prefix?.through));
	const turns = turnsIn(conversation, start, endOfSteps(conversation, steps));
	const lastAnswered = turns.findLastIndex((turn) => turn.outcome.length > 0);
	const runs = fold.summaries.filter((summary) => summary.kind === "run");
	const runsByLastStep = groupBy(runs, (run) => stepsThrough(conversation, run.through) - 1);
	const firstDetailed = steps - fold.detailedSteps;

	const lines = prefix ? ["### Summary of older history, prompts included", quote(prefix.text)] : [];
	for (const [index, turn] of turns.entries()) {
		for (const piece of turn.opening) {
			if (piece.type === "attachment") lines.push(...renderWork(conversation, piece, recovery));
			else lines.push(...renderWordForWord(conversation, piece, index > lastAnswered ? "still open here" : "past"));
		}
		const brief = turn.work.filter((piece) => piece.step < firstDetailed);
		lines.push(...renderTally(brief));
		for (const { step } of brief) {
			for (const run of runsByLastStep.get(step) ?? []) lines.push("Summary of that work:", quote(run.text));
			runsByLastStep.delete(step);
		}
		for (const piece of turn.work) {
			if (piece.step >= firstDetailed && !turn.outcome.includes(piece)) {
				lines.push(...renderWork(conversation, piece, recovery));
			}
		}
		lines.push(
			...renderOutcome(
				conversation,
				turn,
				Math.max(fold.outcomeChars, Math.floor(LAST_OUTCOME_CHARS / (turns.length - index) ** 2)),
			),
		);
	}
	const focus = fold.summaries.find((summary) => summary.kind === "focus");
	if (focus) lines.push("### Summary that the user asked for", quote(focus.text));
	return lines;
}
