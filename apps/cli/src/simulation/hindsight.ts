// A recording shows what each reply went on to use. A request that lacks any of that would have left the model blind.
import { isRecord } from "@compactkit/core-planner";
import { type Measured, stringsIn, textsOf } from "./measured.ts";

const SHORTEST_LINE = 24;
const WORD = /(?<![\w-])\w[\w-]{7,79}(?![\w-])/g;
/** A change of case, a digit or a joiner makes a word hard to guess. */
const COMPOUND = /[a-z][A-Z]|[A-Za-z](?:\d|[_-]\w)|\d[A-Za-z]/;
/** What tools and diffs put before a line's own text. */
const MARGIN = /^[\s>*+-]*(?:\d+(?:#\w{1,4})?[\t:|→]\s*)?/;
const OLD_TEXT_KEY = /^old_?(text|str|string)$/i;
/** How many messages back the text that an edit replaces is looked for. */
const EDIT_REACH = 1000;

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

/** An edit must quote what it replaces exactly, and in one piece. */
function oldTextsIn(input: unknown): string[] {
	if (!isRecord(input)) return [];
	return Object.entries(input).flatMap(([key, value]) =>
		OLD_TEXT_KEY.test(key) ? stringsIn(value) : oldTextsIn(value),
	);
}

function holds({ texts }: Measured, fact: string): boolean {
	return texts.some((text) => text.includes(fact));
}

/**
 * For each reply, the names, lines and replaced texts in its calls that stood earlier in these messages. Reasoning is
 * no source of names and lines, since providers do not always send it again.
 */
export function findNeeds(messages: readonly Measured[]): Map<Measured, string[]> {
	const typed = messages.map(typedIn);
	// Only what is typed at some time is remembered, which is a small part of all that tools print.
	const isSeen = new Map(typed.flat().map((fact) => [fact, false]));
	const needs = new Map<Measured, string[]>();
	for (const [index, message] of messages.entries()) {
		const reused = typed[index]?.filter((fact) => isSeen.get(fact)) ?? [];
		for (const old of message.view.parts.flatMap((part) => (part.type === "call" ? oldTextsIn(part.input) : []))) {
			const earlier = messages.slice(Math.max(0, index - EDIT_REACH), index);
			if (earlier.findLast((each) => holds(each, old))) reused.push(old);
		}
		if (reused.length > 0) needs.set(message, [...new Set(reused)]);
		const shown = message.view.parts.flatMap((part) => (part.type === "reasoning" ? [] : textsOf(part)));
		for (const text of shown) for (const fact of factsIn(text)) if (isSeen.has(fact)) isSeen.set(fact, true);
	}
	return needs;
}

export function isBlind(request: readonly Measured[], needs: readonly string[]): boolean {
	let holder: Measured | undefined;
	return needs.some((fact) => {
		// Facts that are used together mostly stand together.
		if (!holder || !holds(holder, fact)) holder = request.findLast((message) => holds(message, fact));
		return !holder;
	});
}
