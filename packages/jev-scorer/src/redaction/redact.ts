import { SECRET_PATTERNS } from "./secret-patterns.ts";
import { secretlintRanges } from "./secretlint-ranges.ts";

export const REDACTED = "[redacted]";

/** Give it whole texts: a secret that was cut in two no longer looks like one. */
export function redact(text: string): string {
	// Every rule sees the original, so one rule's replacement cannot hide the rest of a secret from another.
	const ranges = secretlintRanges(text);
	for (const pattern of SECRET_PATTERNS) {
		for (const match of text.matchAll(pattern)) ranges.push(match.indices?.[1] ?? []);
	}
	let result = "";
	let done = 0;
	for (const [start = 0, end = 0] of ranges.sort(([a = 0], [b = 0]) => a - b)) {
		if (start >= done) result += text.slice(done, start) + REDACTED;
		done = Math.max(done, end);
	}
	return result + text.slice(done);
}
