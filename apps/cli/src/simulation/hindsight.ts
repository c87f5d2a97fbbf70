// A recording shows what each reply went on to use. A request that lacks any of that would have left the model blind.
import { type Measured, stringsIn, textsOf } from "./measured.ts";

const SHORTEST_LINE = 24;
const WORD = /(?<![\w-])\w[\w-]{7,79}(?![\w-])/g;
/** A change of case, a digit or a joiner makes a word hard to guess. */
const COMPOUND = /[a-z][A-Z]|[A-Za-z](?:\d|[_-]\w)|\d[A-Za-z]/;
/** What tools and diffs put before a line's own text. */
const MARGIN = /^[\s>*+-]*(?:\d+(?:#\w{1,4})?[\t:|→]\s*)?/;

export function namesIn(text: string): string[] {
	return text.match(WORD)?.filter((word) => COMPOUND.test(word)) ?? [];
}

function factsIn(text: string): string[] {
	const lines = text.split("\n").map((line) => line.replace(MARGIN, "").trimEnd());
	return namesIn(text).concat(lines.filter((line) => line.length >= SHORTEST_LINE));
}

function typedIn({ view }: Measured): string[] {
	return view.parts.flatMap((part) => (part.type === "call" ? stringsIn(part.input).flatMap(factsIn) : []));
}

/**
 * For each reply, the names and lines in its calls that stood earlier in these messages. Reasoning is no source, since
 * providers do not always send it again.
 */
export function findNeeds(messages: readonly Measured[]): Map<Measured, string[]> {
	const typed = messages.map(typedIn);
	// Only what is typed at some time is remembered, which is a small part of all that tools print.
	const isSeen = new Map(typed.flat().map((fact) => [fact, false]));
	const needs = new Map<Measured, string[]>();
	for (const [index, message] of messages.entries()) {
		const reused = typed[index]?.filter((fact) => isSeen.get(fact)) ?? [];
		if (reused.length > 0) needs.set(message, [...new Set(reused)]);
		const shown = message.view.parts.flatMap((part) => (part.type === "reasoning" ? [] : textsOf(part)));
		for (const text of shown) for (const fact of factsIn(text)) if (isSeen.has(fact)) isSeen.set(fact, true);
	}
	return needs;
}

export function isBlind(request: readonly Measured[], needs: readonly string[]): boolean {
	let holder: Measured | undefined;
	return needs.some((fact) => {
		const holds = ({ texts }: Measured): boolean => texts.some((text) => text.includes(fact));
		// Facts that are used together mostly stand together.
		if (!holder || !holds(holder)) holder = request.findLast(holds);
		return !holder;
	});
}
