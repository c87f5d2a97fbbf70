import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { appendToLog } from "../src/log-file.ts";

test("the log is private and bounded, and keeps its newest lines", () => {
	const home = mkdtempSync(join(tmpdir(), "compactkit-log-"));
	onTestFinished(() => rmSync(home, { recursive: true }));
	const folder = join(home, "better-compact");
	for (let line = 1; line <= 1500; line++) appendToLog(join(folder, "log"), `${"x".repeat(2000)} line ${line}`);

	const files = readdirSync(folder).map((name) => statSync(join(folder, name)));
	expect(files.map(({ mode }) => mode & 0o777)).toEqual([0o600, 0o600]);
	expect(files[0].size + files[1].size).toBeLessThan(1_100_000);
	expect(readFileSync(join(folder, "log"), "utf8")).toMatch(/line 1500\n$/);
});
