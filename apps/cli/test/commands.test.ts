import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Compactor } from "@compactkit/core-planner";
import { createHostCodec, PI_DIALECT } from "@compactkit/host-kit/sessions";
import { generateScript, toPiMessages } from "@compactkit/testkit";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { Home, MAIN } from "./home.ts";
import { ESCAPES, MARKUP, sessionHolding, sessionText } from "./sessions.ts";

const SESSION = sessionText();
const SHORT = sessionText({ steps: 5 });

describe("the program", () => {
	test("has help and a version", () => {
		using home = new Home();
		expect(home.run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/replay.*show.*clean/s) });
		expect(home.run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
	});

	test.each([
		["replay --window 200", "32k to 10M"],
		["replay --window 200.000", "such as 200000"],
		["replay --prices 3,0,3,3,75", "such as 3,0.3"],
		["replay --preset hard", "The presets are auto"],
		["replay --html session.jsonl", "ends in .html"],
		["show s.jsonl --window 1M", "only with --preset"],
		["clean --keep-days -1", "0 or more"],
		["tidy", "unknown command"],
	])("refuses `%s` with status 2", (line, message) => {
		using home = new Home();
		expect(home.run(line.split(" "))).toMatchObject({
			status: 2,
			stdout: "",
			stderr: expect.stringContaining(message),
		});
	});

	test.runIf(process.platform === "linux")("colours a terminal and shows progress there, unless told not to", () => {
		using home = new Home();
		home.write("s.jsonl", SESSION);
		const inTerminal = (env) =>
			home.spawn("script", ["-qec", '"$NODE" "$MAIN" replay s.jsonl --preset auto', "/dev/null"], {
				NODE: process.execPath,
				MAIN,
				TERM: "xterm-256color",
				...env,
			}).stdout;
		expect(inTerminal({})).toContain("\x1b[32m");
		const plain = inTerminal({ NO_COLOR: "1" });
		expect(plain).toContain("request 1 of 150");
		expect(plain.replaceAll("\x1b[K", "")).not.toContain("\x1b");
	});

	test.each(["replay", "replay --json", "show", "show --json"])("`%s` lets no escape reach the terminal", (line) => {
		using home = new Home();
		const { status, stdout, stderr } = home.run([
			...line.split(" "),
			home.write(`${ESCAPES}.jsonl`, sessionHolding(ESCAPES)),
		]);
		expect(status).toBe(0);
		expect(stdout).toContain("]0;title");
		expect((stdout + stderr).replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\u202e]/u);
	});
});

describe("replay", () => {
	test("prints a row for each preset against no plugin, and writes nothing", () => {
		using home = new Home();
		const { status, stdout } = home.run(["replay", home.write("s.jsonl.gz", gzipSync(SESSION))]);
		expect(status).toBe(0);
		expect(stdout).toContain("pi, 150 requests, 200k window");
		expect(stdout).toContain("$3 input, $0.3 cache read, $3.75 cache write per million, from the file");
		expect(stdout).toMatch(/^no plugin +\$.*\nauto +\$[\d.]+ +-\d+%.*\nlight.*\nmoderate.*\nmax.*\nverbatim/m);
		expect(readdirSync(home.path)).toEqual(["s.jsonl.gz"]);
	});

	test("takes the overrides, and the custom preset from the config", () => {
		using home = new Home();
		home.write(".pi/agent/better-compact.json", '{ "custom": { "triggerPercent": 5, "targetPercent": 2 } }');
		const options = "--json --window 1M --prices 1,0.1,1.25 --system-tokens 3k --preset Custom,light".split(" ");
		const [session] = JSON.parse(home.run(["replay", home.write("s.jsonl", SESSION), ...options]).stdout).sessions;
		expect(session).toMatchObject({
			window: 1e6,
			systemTokens: 3000,
			tariffs: [{ source: "option", prices: { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5 } }],
			runs: [{ preset: "none" }, { preset: "custom" }, { preset: "light", passes: 0 }],
		});
		expect(session.runs[1].peakTokens).toBeLessThan(51_000);
		expect(session.runs[2].bill).toBe(session.runs[0].bill);
	});

	test("names a bad line and a bad file, and goes on", () => {
		using home = new Home();
		home.write("torn.jsonl", `${SHORT}{"type":"mess`);
		home.write("notes.txt", "hello");
		const { status, stdout, stderr } = home.run(["replay", "--json", "missing.jsonl", "notes.txt", "torn.jsonl"]);
		expect(status).toBe(1);
		expect(stderr).toContain("Cannot read missing.jsonl: ENOENT");
		expect(stderr).toContain("Cannot read notes.txt: it is no session file");
		expect(stderr).toContain(`torn.jsonl: line ${SHORT.split("\n").length} is not valid JSON`);
		expect(JSON.parse(stdout).total[0].requests).toBe(5);
	});

	test("finds the newest sessions of both hosts that have a reply", () => {
		using home = new Home();
		expect(home.run(["replay"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Found no session") });
		home.write(".pi/agent/sessions/--a--/empty.jsonl", SHORT.split("\n")[0]);
		home.write(".omp/agent/sessions/-b/omp/Subagent.jsonl", SHORT);
		const omp = home.write(".omp/agent/sessions/-b/omp.jsonl", SHORT, 1);
		const pi = home.write(".pi/agent/sessions/--a--/pi.jsonl", SHORT, 2);
		home.write(".pi/agent/sessions/--a--/old.jsonl", SHORT, 3);
		const moved = home.write("elsewhere/sessions/--a--/moved.jsonl", SHORT);
		const found = (env) =>
			JSON.parse(home.run(["replay", "--json", "--recent", "2"], env).stdout).sessions.map(({ file }) => file);
		expect(found({})).toEqual([omp, pi]);
		expect(found({ PI_CODING_AGENT_DIR: "~/elsewhere" })).toEqual([moved]);
	});

	test("writes a private page in which conversation text is escaped", () => {
		using home = new Home();
		home.run(["replay", home.write("s.jsonl", sessionHolding(MARKUP)), "--preset", "auto", "--html", "page.html"]);
		const path = join(home.path, "page.html");
		expect(readFileSync(path, "utf8")).toContain("&#60;img src=x");
		expect(readFileSync(path, "utf8")).not.toMatch(/<img|<script/);
		expect(statSync(path).mode & 0o777).toBe(0o600);
	});
});

describe("show", () => {
	const messages = toPiMessages(generateScript({ steps: 150 }));
	const lastId = JSON.parse(SESSION.trim().split("\n").at(-1)).id;
	const show = (...entries) => {
		using home = new Home();
		const lines = entries.map((entry, index) =>
			JSON.stringify({
				id: `n${index}`,
				parentId: index ? `n${index - 1}` : lastId,
				timestamp: "2026-02-01",
				...entry,
			}),
		);
		return JSON.parse(home.run(["show", "--json", home.write("s.jsonl", SESSION + lines.join("\n"))]).stdout);
	};

	test("applies the stored plan", async () => {
		const compactor = new Compactor({ codec: createHostCodec(PI_DIALECT), preset: "max" });
		const info = { model: { window: 100_000 } };
		const plan = await compactor.compact(messages, { ...info, fold: true });
		const request = await compactor.apply(messages, info);
		expect(request.length).toBeLessThan(messages.length / 2);
		expect(show({ type: "custom", customType: "better-compact-plan", data: plan })).toEqual(request);
	});

	test.each([undefined, { compactkit: 1 }])("with no plan, follows a compaction (%j) and an edit", (details) => {
		const shown = show(
			{ type: "compaction", summary: "So far", firstKeptEntryId: lastId, details },
			{ type: "context_edit", targetId: lastId, replacement: { content: "Edited" } },
		);
		expect(shown).toMatchObject([{ summary: "So far" }, { role: "assistant", content: [{ text: "Edited" }] }]);
	});

	test("with a preset, prints the last request with its digest and every prompt", () => {
		using home = new Home();
		const { stdout } = home.run(["show", home.write("s.jsonl", SESSION), "--preset", "auto"]);
		expect(stdout).toMatch(/^user \(.* tokens\)\n {2}\[compactkit digest/);
		for (const { prompt } of generateScript({ steps: 150 }).turns) expect(stdout).toContain(prompt.split("\n")[0]);
	});
});

describe("clean", () => {
	const SPILL = ".pi/agent/better-compact/spill";
	const fill = (home) => ({
		old: [
			home.write(`${SPILL}/${"a".repeat(16)}.txt`, "x", 20),
			home.write(".omp/agent/sessions/-b/better-compact/id/0123abcd.md", "x", 20),
		],
		young: home.write(`${SPILL}/${"b".repeat(16)}.txt`, "x", 1),
		foreign: [
			home.write(`${SPILL}/notes.txt`, "x", 20),
			home.write(".omp/agent/sessions/-b/s.jsonl", "x", 20),
			home.write("outside/better-compact/id/0123abcd.md", "x", 20),
		],
	});

	test("lists on a dry run, then removes only our old files, and follows no symlink", () => {
		using home = new Home();
		const { old, young, foreign } = fill(home);
		symlinkSync(join(home.path, "outside"), join(home.path, ".omp/agent/sessions/link"));
		const listed = home.run(["clean", "--dry-run"]).stdout.split("\n");
		expect(listed.slice(0, -2).sort()).toEqual(old.toSorted());
		expect(old.filter(existsSync)).toEqual(old);
		expect(home.run(["clean"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Removed 2 files") });
		expect([...old, young, ...foreign].filter(existsSync)).toEqual([young, ...foreign]);
		home.run(["clean", "--keep-days", "0"]);
		expect([young, ...foreign].filter(existsSync)).toEqual(foreign);
	});

	test("follows the config, and removes nothing where that has a fault", () => {
		using home = new Home();
		const moved = [20, 40].map((days) => home.write(`cuts/${String(days).repeat(8)}.txt`, "x", days));
		home.write(".pi/agent/better-compact.json", '{ "spill": { "dir": "~/cuts", "keepDays": "a month" } }');
		expect(home.run(["clean"])).toMatchObject({ status: 1, stderr: expect.stringContaining("spill.keepDays") });
		expect(moved.filter(existsSync)).toEqual(moved);
		home.write(".pi/agent/better-compact.json", '{ "spill": { "dir": "~/cuts", "keepDays": 30 } }');
		home.run(["clean"]);
		expect(moved.filter(existsSync)).toEqual([moved[0]]);
	});
});
