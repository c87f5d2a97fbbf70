// The planner looks at every message on every request, which over a whole session is quadratic. What was folded long
// ago leaves nothing in a request but its prompts and their outcomes, so the rest of it is dropped from the history.
import { type Measured, tokensIn } from "./measured.ts";

/** More than the planner's scorer looks back. */
const REMEMBERED_TOKENS = 750_000;

function lasts({ view }: Measured): boolean {
	return view.role === "fixed" || view.parts.some(({ type }) => type === "prompt" || type === "summary");
}

function isOutcome({ view }: Measured, next: Measured | undefined): boolean {
	return view.role === "assistant" && view.parts.every(({ type }) => type !== "call") && !!next && lasts(next);
}

/** Gives a shorter history, once enough of it lies far behind `foldEnd` to make that worth a new index. */
export function forgetOldWork(history: readonly Measured[], foldEnd: number): Measured[] | undefined {
	let tokens = 0;
	const end = history.slice(0, foldEnd).findLastIndex((message) => {
		tokens += message.tokens;
		return tokens > REMEMBERED_TOKENS && message.view.role === "assistant";
	});
	const old = history.slice(0, Math.max(0, end));
	const kept = old.filter((message, index) => lasts(message) || isOutcome(message, history[index + 1]));
	return tokensIn(old) - tokensIn(kept) > REMEMBERED_TOKENS ? kept.concat(history.slice(end)) : undefined;
}
