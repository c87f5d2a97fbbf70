import type { JevQuestion, JevRequest } from "../client/to-body.ts";
import type { Judged } from "./to-entries.ts";

/** A stretch of the conversation that fits in one request, with the current task. */
export interface Window {
	task: string;
	lines: readonly Line[];
}

export interface Line {
	/** Its key in the state. It identifies nothing outside its window. */
	label: string;
	content: Readonly<Record<string, string>>;
	/** Set where a question is to be asked. */
	judged: Judged | undefined;
}

/**
 * One positive condition, with both criteria. It must not ask whether the tool could be run again: that makes
 * everything reproducible score low, however much it is needed.
 */
export function questionAbout(label: string): JevQuestion {
	return {
		instructions: `Is the output of \`history.${label}\` still needed to finish \`task\`?`,
		criteria: { true: "The remaining work relies on its contents.", false: "It is unrelated, used up or superseded." },
	};
}

export function toRequest({ task, lines }: Window): JevRequest {
	const history = Object.fromEntries(lines.map(({ label, content }) => [label, content]));
	const questions = lines.filter(({ judged }) => judged).map(({ label }) => [label, questionAbout(label)]);
	return { state: { task, history }, questions: Object.fromEntries(questions) };
}

export function hasQuestions({ lines }: Window): boolean {
	return lines.some(({ judged }) => judged);
}

export function halve({ task, lines }: Window): Window[] {
	const middle = Math.ceil(lines.length / 2);
	return [lines.slice(middle), lines.slice(0, middle)].map((half) => ({ task, lines: half }));
}
