import type { ParsedOptions } from "../client/options.ts";
import { toBody } from "../client/to-body.ts";
import { estimateTokens, REQUEST_OVERHEAD_TOKENS } from "../estimate-tokens.ts";
import { clip } from "./clip.ts";
import type { Entry } from "./to-entries.ts";
import { hasQuestions, type Line, questionAbout, toRequest, type Window } from "./window.ts";

/** How many bytes of each kind of entry are sent. */
type Detail = Record<Entry["kind"], number>;

const RICH: readonly Detail[] = [
	{ user: 1000, assistant: 600, call: 600 },
	{ user: 600, assistant: 200, call: 240 },
];
const LEAN: Detail = { user: 300, assistant: 60, call: 120 };
const TASK_BYTES = 3000;
const TOOL_NAME_BYTES = 80;

interface Size {
	tokens: number;
	bytes: number;
	calls: number;
}

/** The windows that hold a question, in the richest detail at which the rate limit lets them all go at once. */
export function toWindows(task: string, entries: readonly Entry[], options: ParsedOptions): Window[] {
	const { maxBodyBytes, maxRequestTokens, tokensPerSecond } = options.limits;
	// A task is often the first request followed by the latest instruction, so both ends stay.
	const taskEnd = Math.floor(Math.min(TASK_BYTES, maxBodyBytes / 4, maxRequestTokens / 2) / 2);
	const clipped = clip(task, taskEnd, taskEnd);

	const within = (allowance: number, detail: Detail): Window[] | undefined => {
		const windows: Window[] = [];
		let spent = 0;
		for (const [window, tokens] of fill(clipped, entries, detail, options)) {
			if (!hasQuestions(window)) continue;
			spent += tokens;
			if (spent > allowance) return undefined;
			windows.push(window);
		}
		return windows;
	};
	for (const detail of RICH) {
		const windows = within(tokensPerSecond, detail);
		if (windows) return windows;
	}
	return Array.from(fill(clipped, entries, LEAN, options), ([window]) => window).filter(hasQuestions);
}

/**
 * Fills from the oldest entry and leaves room for a question on every call, judged or not. So a window stays the same
 * as the conversation grows, and its cached answers hold.
 */
function* fill(
	task: string,
	entries: readonly Entry[],
	detail: Detail,
	{ model, limits }: ParsedOptions,
): Generator<[window: Window, tokens: number]> {
	const frame = toBody(model, toRequest({ task, lines: [] }));
	const empty = grow({ tokens: REQUEST_OVERHEAD_TOKENS, bytes: 0, calls: 0 }, frame, 0);
	let lines: Line[] = [];
	let size = empty;
	for (const entry of entries) {
		let line = toLine(entry, lines.length, detail);
		const next = growBy(size, line);
		const fits =
			next.tokens <= limits.maxRequestTokens && next.bytes <= limits.maxBodyBytes && next.calls <= limits.maxQuestions;
		if (fits || lines.length === 0) {
			size = next;
		} else {
			yield [{ task, lines }, size.tokens];
			lines = [];
			line = toLine(entry, 0, detail);
			size = growBy(empty, line);
		}
		lines.push(line);
	}
	yield [{ task, lines }, size.tokens];
}

function toLine(entry: Entry, index: number, detail: Detail): Line {
	const label = `h${index + 1}`;
	if (entry.kind !== "call") {
		return { label, content: { [entry.kind]: clip(entry.text, detail[entry.kind]) }, judged: undefined };
	}
	const call = `${clip(entry.tool, TOOL_NAME_BYTES)}(${clip(entry.input, detail.call)})`;
	return { label, content: { call, output: entry.note }, judged: entry.judged };
}

function growBy(size: Size, { label, content }: Line): Size {
	const withLine = grow(size, JSON.stringify({ [label]: content }), 0);
	if (!("call" in content)) return withLine;
	return grow(withLine, JSON.stringify({ [label]: { type: "noul", ...questionAbout(label) } }), 1);
}

function grow({ tokens, bytes, calls }: Size, json: string, newCalls: number): Size {
	return { tokens: tokens + estimateTokens(json), bytes: bytes + Buffer.byteLength(json), calls: calls + newCalls };
}
