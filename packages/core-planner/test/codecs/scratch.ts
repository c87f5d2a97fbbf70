import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function scratchDirectory() {
	const directory = mkdtempSync(join(tmpdir(), "compactkit-"));
	onTestFinished(() => rmSync(directory, { recursive: true }));
	return directory;
}
