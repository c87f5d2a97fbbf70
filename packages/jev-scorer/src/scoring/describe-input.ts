import { REDACTED } from "../redaction/redact.ts";
import { SECRET_FIELD } from "../redaction/secret-patterns.ts";

/**
 * A call's input as redacted text. Strings are redacted unescaped, as the rules expect them. Short fields come first,
 * so that clipping takes a file's content and leaves its path.
 */
export function describeInput(input: unknown, redact: (text: string) => string): string {
	if (typeof input !== "object" || input === null) return redact(String(input ?? ""));
	// The words of a command line belong together: `--password` explains the next one.
	if (Array.isArray(input) && input.every((item) => typeof item !== "object")) return redact(input.join(" "));
	const nested = (value: unknown): string =>
		typeof value === "object" && value !== null ? `{${describeInput(value, redact)}}` : describeInput(value, redact);
	if (Array.isArray(input)) return input.map(nested).join(", ");

	const namesSecret = "name" in input && SECRET_FIELD.test(String(input.name));
	return Object.entries(input)
		.map(([key, value]) => {
			const secret = SECRET_FIELD.test(key) || (namesSecret && key === "value");
			return `${redact(key)}: ${secret ? REDACTED : nested(value)}`;
		})
		.sort((a, b) => a.length - b.length)
		.join(", ");
}
