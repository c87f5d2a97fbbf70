import { styleText } from "node:util";
import { printable } from "@compactkit/host-kit/config";

const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MS = 100;

let drawnAt = 0;

/** Keeps lines and tabs, and nothing else that a terminal would act on. */
export function toPlainText(text: string): string {
	return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}

/** `hasColors` follows `NO_COLOR`, `FORCE_COLOR` and `TERM`. */
export function paint(style: "bold" | "dim" | "green" | "red", text: string): string {
	return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function print(text: string): void {
	process.stdout.write(`${text}\n`);
}

/** JSON leaves C1 controls and direction marks as they are, and it may be read in a terminal too. */
export function printJson(value: unknown): void {
	const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	print(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped));
}

function canRedraw(): boolean {
	return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** Writes one line to standard error. */
export function tell(message: string): void {
	process.stderr.write(`${canRedraw() ? CLEAR_LINE : ""}${printable(message)}\n`);
}

/** Reports a failure, and lets the command go on. */
export function fail(message: string): void {
	tell(`error: ${message}`);
	process.exitCode = 1;
}

/** Shows a short line that the next one replaces, where standard error is a terminal. */
export function showProgress(message: string): void {
	if (!canRedraw() || (message && performance.now() - drawnAt < REDRAW_MS)) return;
	drawnAt = performance.now();
	process.stderr.write(CLEAR_LINE + message);
}
