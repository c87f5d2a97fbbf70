import type { Setting } from "./settings.ts";

/** Problems are shown in a terminal, and a repository chooses its own paths and keys. */
export function printable(text: string): string {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}

export function causeOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

export function notAllowed(setting: Setting, value: unknown): string {
	return `${setting.key} must be ${setting.allowed}, but is ${describe(value)}`;
}

/** Only a short word or number is repeated. Anything else may be a key or a URL's password in the wrong place. */
function describe(value: unknown): string {
	if (typeof value === "string") {
		const isHarmless = /^([A-Za-z -]{0,16}|-?[\d.,]{1,10} ?[a-z%]{0,2})$/.test(value);
		return isHarmless ? `"${value}"` : `a text of ${value.length} characters`;
	}
	if (Array.isArray(value)) return "a list that does not fit";
	return typeof value === "object" && value !== null ? "an object" : String(value);
}
