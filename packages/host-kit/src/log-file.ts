import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";

const MAX_BYTES = 512_000;

/** Appends a line. A full log becomes `<path>.old`, so the two together never hold much over a megabyte. */
export function appendToLog(path: string, line: string): void {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
	else if (stats.size > MAX_BYTES) renameSync(path, `${path}.old`);
	appendFileSync(path, `${line}\n`, { mode: 0o600 });
}
