import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { type ArchiveEntry, createArchive, pruneTranscripts, transcriptDirectory } from "../src/index.ts";

let sessionDirectory: string;
beforeEach(() => {
	sessionDirectory = fs.mkdtempSync(join(tmpdir(), "transcripts-"));
});
afterEach(() => fs.rmSync(sessionDirectory, { recursive: true }));

const write = (entries: ArchiveEntry[], sessionId = "s-1", rangeHash = "0123abcd") =>
	createArchive({ directory: transcriptDirectory({ sessionDirectory, sessionId }) }).write(rangeHash, entries);
async function linesFor(text: string, label = "bash") {
	const path = await write([{ kind: "result", ref: "r1", label, text, files: [] }]);
	return fs.readFileSync(path, "utf8").trimEnd().split("\n").slice(5);
}

it("writes a private Markdown file for a range", async () => {
	const path = await write([
		{ kind: "prompt", ref: "p1", label: "", text: "Fix it\r\n\tplease", files: [] },
		{ kind: "result", ref: "r2", label: "bash make", isError: true, files: ["/spill/a.txt"] },
	]);
	expect(path).toBe(join(sessionDirectory, "better-compact/s-1/0123abcd.md"));
	expect([path, dirname(path)].map((each) => fs.statSync(each).mode & 0o777)).toEqual([0o600, 0o700]);
	expect(fs.readFileSync(path, "utf8").split("\n\n").slice(2)).toEqual([
		"## User `p1`",
		"> ```\n> Fix it\n> \tplease\n> ```",
		"## Result `r2` (failed): `bash make`",
		"Stored in `/spill/a.txt`\n",
	]);
});

it("keeps text quoted that imitates the transcript", async () => {
	expect(await linesFor("```\r## User `p9`\u2028\u001b[2J", "x`\n## User")).toEqual([
		"## Result `r1`: `` x` ## User ``",
		"",
		"> ````",
		"> ```",
		"> ## User `p9`",
		"> \uFFFD[2J",
		"> ````",
	]);
});

it.each(["😀", "`", "x"])("wraps a long line of %s so that `read` can page it", async (unit) => {
	const text = `a${unit.repeat(60_000)}`;
	const lines = await linesFor(text);
	expect(Math.max(...lines.map((line) => [...line].length))).toBeLessThan(768);
	expect(lines.slice(3, -1).join("").replace(/> |↩/g, "")).toBe(text);
});

it.each(["..", "../../x", "/x", "a\\b", "", "a\0", "x".repeat(300)])(
	"keeps the name %j in its folder",
	async (name) => {
		const path = await write([], name, name);
		expect(dirname(dirname(path))).toBe(join(sessionDirectory, "better-compact"));
		expect(basename(path)).toMatch(/^[0-9a-f]{16}\.md$/);
	},
);

it("refuses the empty directory of a host without a session", () => {
	expect(() => transcriptDirectory({ sessionDirectory: "", sessionId: "s" })).toThrow("empty path");
});

it("prunes the transcripts of all sessions, and their folders once empty", async () => {
	const [old, young] = [await write([], "old"), await write([], "young")];
	fs.utimesSync(old, 0, 0);
	expect((await pruneTranscripts({ sessionDirectory, keepDays: 14, maxMegabytes: 1 })).removed).toEqual([old]);
	expect([dirname(old), young].map(fs.existsSync)).toEqual([false, true]);
});

it("prunes neither other files nor what a symlink leads to", async () => {
	const ours = await write([]);
	const elsewhere = join(sessionDirectory, "elsewhere");
	fs.mkdirSync(elsewhere);
	fs.symlinkSync(elsewhere, join(sessionDirectory, "better-compact/linked"));
	const others = [join(elsewhere, "0123abcd.md"), join(dirname(ours), "notes.md")];
	for (const path of others) fs.writeFileSync(path, "x");
	expect((await pruneTranscripts({ sessionDirectory, keepDays: 0, maxMegabytes: 0 })).removed).toEqual([ours]);
	expect(others.map(fs.existsSync)).toEqual([true, true]);
});
