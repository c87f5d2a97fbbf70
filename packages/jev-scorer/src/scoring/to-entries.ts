import { describeInput } from "./describe-input.ts";
import { fingerprint } from "./fingerprint.ts";

export type ScoringItem =
	| { kind: "user" | "assistant"; text: string }
	/** Only calls with `judge` set get a score; the others are context. `input` is JSON data. */
	| { kind: "call"; id: string; tool: string; input: unknown; output: string; isError: boolean; judge: boolean };

/** An item as it may leave the machine: redacted, and with a note in place of its output. */
export type Entry =
	| { kind: "user" | "assistant"; text: string }
	| { kind: "call"; tool: string; input: string; note: string; judged: Judged | undefined };

/** Stays on the machine. */
export interface Judged {
	id: string;
	/** Of the call, its whole input and output, and its error flag. */
	fingerprint: string;
}

export function toEntries(items: readonly ScoringItem[], redact: (text: string) => string): Entry[] {
	const laterCalls = new Set<string>();
	const entries = items.toReversed().map((item): Entry => {
		if (item.kind !== "call") return { kind: item.kind, text: redact(item.text) };
		const { id, tool, input, output, isError, judge } = item;
		const call = fingerprint(tool, input);
		// The later call may be in another window, where Jev cannot see it.
		const repeated = laterCalls.has(call);
		if (!isError) laterCalls.add(call);
		return {
			kind: "call",
			tool: redact(tool),
			input: describeInput(input, redact),
			note: `${isError ? "error, " : ""}${output.length} chars${repeated ? ", superseded by a later call" : ""}`,
			judged: judge ? { id, fingerprint: fingerprint(id, call, output, isError) } : undefined,
		};
	});
	return entries.reverse();
}
