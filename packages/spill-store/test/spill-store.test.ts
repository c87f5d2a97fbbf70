import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { createSpillStore, pruneSpill, type SpillStore, writePrivateFile } from "../src/index.ts";

let root: string;
let directory: string;
let store: SpillStore;
beforeEach(() => {
	root = fs.mkdtempSync(join(tmpdir(), "spill-"));
	directory = join(root, "a", "spill");
	store = createSpillStore({ directory });
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const put = async (text: string) => join(directory, await store.put(text));
function aged(path: string, days: number) {
	const then = new Date(Date.now() - days * 86_400_000);
	fs.lutimesSync(path, then, then);
	return path;
}

describe("put", () => {
	it.each(["", "\uFEFFa\r\nb\0\u001b[31m", "日本語 👩‍👩‍👧\n"])("stores %j exactly", async (text) => {
		expect(fs.readFileSync(await put(text))).toEqual(Buffer.from(text));
	});

	it("names a file by its content and keeps it private", async () => {
		expect(await store.put("abc")).toBe("ba7816bf8f01cfea.txt");
		const modes = [await put("abc"), directory, join(root, "a")].map((path) => fs.statSync(path).mode & 0o777);
		expect(modes).toEqual([0o600, 0o700, 0o700]);
		expect(fs.readdirSync(directory)).toHaveLength(1);
	});

	it.each([
		["image/PNG", "png"],
		["image/jpeg", "jpg"],
		["image/../../x", "bin"],
	])("keeps the bytes of an %s", async (mimeType, extension) => {
		const name = await store.put({ data: "iVBORw==", mimeType });
		expect(name.slice(16)).toBe(`.${extension}`);
		expect([...fs.readFileSync(join(directory, name))]).toEqual([0x89, 0x50, 0x4e, 0x47]);
	});

	it("refreshes the age of a reused file without writing it again", async () => {
		const { ino } = fs.statSync(aged(await put("abc"), 30));
		expect(fs.statSync(await put("abc")).ino).toBe(ino);
		expect((await pruneSpill({ directory, keepDays: 14, maxMegabytes: 1 })).removed).toEqual([]);
	});

	it.each([
		["deleted", (path: string) => fs.rmSync(path)],
		["cut short", (path: string) => fs.truncateSync(path, 1)],
		["deleted with its folder", () => fs.rmSync(directory, { recursive: true })],
	])("writes a file again that was %s", async (_, damage) => {
		damage(await put("abc"));
		expect(fs.readFileSync(await put("abc"), "utf8")).toBe("abc");
	});

	it("replaces a symlink and leaves its target alone", async () => {
		const path = await put("abc");
		fs.rmSync(path);
		fs.writeFileSync(join(root, "other"), "xyz");
		fs.symlinkSync(join(root, "other"), path);
		expect(fs.readFileSync(await put("abc"), "utf8")).toBe("abc");
		expect(fs.readFileSync(join(root, "other"), "utf8")).toBe("xyz");
	});

	it("rejects when it cannot write, and leaves no draft", async () => {
		fs.mkdirSync(join(directory, "ba7816bf8f01cfea.txt"), { recursive: true });
		await expect(store.put("abc")).rejects.toThrow("EISDIR");
		expect(fs.readdirSync(directory)).toHaveLength(1);
	});

	it("refuses an empty directory, which would mean the project's", () => {
		expect(() => createSpillStore({ directory: "" })).toThrow("empty path");
	});

	it("shows only whole files to processes that share a store", async () => {
		const script = `
			import { readFileSync } from "node:fs";
			import { createSpillStore } from ${JSON.stringify(new URL("../src/index.ts", import.meta.url))};
			const store = createSpillStore({ directory: process.argv[1] });
			for (let i = 0; i < 200; i++) {
				const text = (i + " ").repeat(20000);
				if (readFileSync(store.directory + "/" + (await store.put(text)), "utf8") !== text) process.exit(1);
			}`;
		const run = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, directory]);
		await Promise.all([run(), run(), run()]);
		expect(fs.readdirSync(directory)).toHaveLength(200);
	});
});

describe("pruneSpill", () => {
	it("failure 27: removes files past their age, then the oldest past the size limit", async () => {
		const [old, middle] = [aged(await put("a".repeat(600)), 20), aged(await put("b".repeat(600)), 2)];
		const young = await put("c".repeat(600));
		expect((await pruneSpill({ directory, keepDays: 14, maxMegabytes: 1 })).removed).toEqual([old]);
		const pruned = await pruneSpill({ directory, keepDays: 14, maxMegabytes: 0.001 });
		expect(pruned).toEqual({ removed: [middle], removedBytes: 600, keptBytes: 600 });
		expect([old, middle, young].map(fs.existsSync)).toEqual([false, false, true]);
	});

	it("only reports in a dry run", async () => {
		const path = await put("abc");
		expect((await pruneSpill({ directory, keepDays: 1, maxMegabytes: 0, dryRun: true })).removed).toEqual([path]);
		expect(fs.existsSync(path)).toBe(true);
	});

	it("spares other names, symlinks and writes in progress, but not abandoned drafts", async () => {
		const draft = () => join(directory, `0123456789abcdef.txt.${randomUUID()}.tmp`);
		const [notes, link, writing] = [join(directory, "notes.txt"), join(directory, "0123456789abcdef.txt"), draft()];
		const abandoned = draft();
		for (const path of [notes, writing, abandoned]) writePrivateFile(path, "x");
		fs.symlinkSync(notes, link);
		for (const path of [notes, link, abandoned]) aged(path, 1);
		expect((await pruneSpill({ directory, keepDays: 0, maxMegabytes: 0 })).removed).toEqual([abandoned]);
		expect(fs.readdirSync(directory)).toHaveLength(3);
	});

	it("accepts a store that was never written, and refuses a limit that is no number", async () => {
		expect((await pruneSpill({ directory, keepDays: 0, maxMegabytes: 0 })).removed).toEqual([]);
		await expect(pruneSpill({ directory, keepDays: Number.NaN, maxMegabytes: 1 })).rejects.toThrow("keepDays");
	});
});
