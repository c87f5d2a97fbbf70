import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { historyOf, readSessionFile } from "../src/sessions/index.ts";

const root = mkdtempSync(join(tmpdir(), "compactkit-sessions-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(name, content) {
	const path = join(root, name);
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(path, content);
	return path;
}

const HEADER = { type: "session", version: 3, id: "s" };
const said = (content, links = {}) => ({ type: "message", ...links, message: { role: "user", content } });
const node = (id, parentId) => said(id, { id, parentId });
const jsonl = (...lines) => lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");
const read = (content, name = "sessions/project/s.jsonl") => readSessionFile(write(name, content));
const textsOf = ({ branch }) => historyOf(branch).messages.map((message) => message.content ?? message.summary);

const TEXT = `한글 😀 \u2028 \\" ${"[".repeat(300)} ${"é".repeat(1_200_000)}`;
const CLEAN = jsonl(HEADER, node("a", null), said(TEXT, { id: "b", parentId: "a" }));

test.each([
	["as the host wrote it", CLEAN],
	["with a BOM", `\uFEFF${CLEAN}`],
	["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
	["with blank lines", `\n${CLEAN.replaceAll("\n", "\n \n")}`],
	["with no last newline", CLEAN.trimEnd()],
	["gzipped", gzipSync(CLEAN), "S.JSONL.GZ"],
])("reads a file %s", async (_, content, name) => {
	const file = await read(content, name);
	expect(file).toMatchObject({ host: "pi", skipped: [] });
	expect(textsOf(file)).toEqual(["a", TEXT]);
});

test("follows the branch of the newest entry", async () => {
	expect(textsOf(await read(jsonl(HEADER, node("a", null), node("b", "a"), node("c", "a"))))).toEqual(["a", "c"]);
	expect(textsOf(await read(jsonl(HEADER, node("a", null), node("b", null))))).toEqual(["b"]);
});

test("reads version 1, whose compactions count entries, and version 2's role", async () => {
	const hook = { type: "message", message: { role: "hookMessage", content: "c" } };
	const compaction = { type: "compaction", summary: "sum", firstKeptEntryIndex: 2 };
	const file = await read(jsonl({ type: "session", id: "s" }, said("a"), said("b"), compaction, hook));
	expect(textsOf(file)).toEqual(["sum", "b", "c"]);
	expect(file.branch.at(-1).message.role).toBe("custom");
});

test("knows OMP by its title line, and puts back only images from its blob folder", async () => {
	write(`blobs/${"a".repeat(64)}`, "image");
	write("outside", "private");
	const references = ["a".repeat(64), "b".repeat(64), "../outside"].map((name) => `blob:sha256:${name}`);
	const images = references.map((data) => ({ type: "image", data }));
	const file = await read(
		jsonl({ type: "title", v: 1, title: "Fix it" }, HEADER, said(images, { id: "a", parentId: null })),
	);
	expect(file).toMatchObject({ host: "omp", title: "Fix it" });
	expect(textsOf(file)[0].map(({ data }) => data)).toEqual([btoa("image"), ...references.slice(1)]);
});

test.each([
	['{"type":"mess', "is not valid JSON"],
	["// a comment", "is not valid JSON"],
	["null", "is no session entry"],
	['{"type":"message"}', "holds no message"],
	["[".repeat(201), "is nested deeper than the limit of 200 levels"],
])("names bad line %#, and keeps the history on both sides", async (line, problem) => {
	const file = await read(jsonl(HEADER, node("a", null), line, node("c", "b")));
	expect(file.skipped).toEqual([{ line: 3, problem }]);
	expect(textsOf(file)).toEqual(["a", "c"]);
});

test.each([
	["an empty file", "", /no session file/],
	["a file with no header", jsonl(node("a", null)), /no session file/],
	["UTF-16", Buffer.from(jsonl(HEADER), "utf16le"), /UTF-8/],
	["a newer format", jsonl({ ...HEADER, version: 4 }), /format 4/],
	["mostly rubbish", jsonl(HEADER) + "x\n".repeat(1001), /more than 1000/],
	["a torn archive", gzipSync(CLEAN).subarray(0, 200), /unexpected end/, "s.gz"],
])("refuses %s", async (_, content, message, name) => {
	await expect(read(content, name)).rejects.toThrow(message);
});

test("refuses a line or a file over its limit", async () => {
	const megabytes = (text, count) => Buffer.concat(Array(count).fill(gzipSync(text)));
	await expect(read(megabytes("x".repeat(1e6), 101), "line.gz")).rejects.toThrow("limit of 100 MB");
	await expect(read(megabytes(`${" ".repeat(1e6)}\n`, 501), "file.gz")).rejects.toThrow("limit of 500 MB");
	const path = write("large.jsonl", "");
	truncateSync(path, 501e6);
	await expect(readSessionFile(path)).rejects.toThrow("limit of 500 MB");
});

test("ends with a usable branch whatever the entries hold, cycles included", async () => {
	const id = fc.oneof(fc.constantFrom("a", "b", null), fc.jsonValue());
	const type = fc.constantFrom("message", "compaction", "context_edit", "custom_message", "session", "title");
	const message = fc.oneof(fc.jsonValue(), fc.record({ role: fc.string(), content: fc.jsonValue() }));
	const entry = fc.record({ type, id, parentId: id, targetId: id, replacement: id, message }, { requiredKeys: [] });
	const property = fc.asyncProperty(fc.array(entry), async (entries) => {
		const file = await read(jsonl(HEADER, ...entries));
		expect(file.branch.length + file.skipped.length).toBeLessThanOrEqual(entries.length);
		for (const { role } of historyOf(file.branch).messages) expect(role).toBeTypeOf("string");
	});
	await fc.assert(property, { seed: 1, numRuns: 200 });
});
