import { isRecord } from "../is-record.ts";

/** No tool takes input nested this deep. What lies below is left out, so that odd input cannot exhaust the stack. */
const MAX_DEPTH = 64;

/** One value of a call's input, as offsets into the input's text. */
export interface Field {
	key: string;
	start: number;
	end: number;
}

/** Calls `visit` with each string, number and boolean of a call's input, and the key that it stands under. */
export function forEachValue(
	input: unknown,
	visit: (key: string, value: string) => void,
	key = "input",
	depth = 0,
): void {
	if (!isRecord(input)) {
		if (input !== undefined) visit(key, String(input));
	} else if (depth < MAX_DEPTH) {
		for (const name in input) forEachValue(input[name], visit, Array.isArray(input) ? key : name, depth + 1);
	}
}

/** A call's input as plain text. JSON would escape the strings, and put a whole file on one unreadable line. */
export function inputText(input: unknown): { text: string; fields: Field[] } {
	let text = "";
	const fields: Field[] = [];
	forEachValue(input, (key, value) => {
		text += value.includes("\n") ? `${key}:\n` : `${key}: `;
		fields.push({ key, start: text.length, end: text.length + value.length });
		text += `${value}\n`;
	});
	return { text, fields };
}
