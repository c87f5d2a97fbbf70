import { expect, test } from "vitest";
import { applyPlan } from "../src/index.ts";
import {
	codec,
	faultIn,
	filler,
	generate,
	lines,
	prompt,
	Run,
	reply,
	step,
	textOf,
	thinking,
	wire,
} from "./harness.ts";

const read = (path, output, range = {}, fields = {}) => step("read", { path, ...range }, output, fields);
const custom = (targetPercent, recentToolTokens = 2000) => ({
	trigger: "window",
	triggerPercent: 90,
	targetPercent,
	recentToolTokens,
});
const rungsOf = ({ tokens }) => Object.keys(tokens.freed).filter((rung) => tokens.freed[rung] > 0);

async function compacted(history, options = {}, order = {}) {
	const run = new Run({ preset: "max", ...options }).load(history);
	run.plan = await run.compact(order);
	expect(faultIn(run.request)).toBeUndefined();
	return run;
}

test("a pass stops at the first rung that meets its target", async () => {
	const file = lines("source", 400);
	const history = [prompt("Go"), ...read("a.ts", file), ...filler(30), ...read("a.ts", file), ...filler(1)];
	expect(rungsOf((await compacted(history, { preset: custom(70) })).plan)).toEqual(["supersede"]);
	expect(rungsOf((await compacted(history, { preset: custom(35) })).plan)).toEqual(["supersede", "stub"]);
	expect(rungsOf((await compacted(history, { preset: custom(10) })).plan)).toContain("traffic");
});

test.each([
	["a read of the same lines after an edit", {}, lines("changed", 300), {}, true],
	["a read of a wider range", { offset: 1 }, lines("changed", 500), {}, true],
	["a partial read", { offset: 1, limit: 20 }, lines("source", 20), {}, false],
	["a read of later lines", { offset: 2 }, lines("changed", 500), {}, false],
	["a read that was cut short", {}, `${lines("changed", 298)}\n\n[Showing lines 1-298 of 300.]`, {}, false],
	["a note that nothing changed", {}, "File unchanged since the last read.", {}, false],
	["a failed read", {}, lines("error", 400), { isError: true }, false],
])("failure 25: whether a read is superseded by %s", async (_, range, output, fields, isSuperseded) => {
	const twice = lines("other", 600);
	const history = [
		prompt("Go"),
		...read("a.ts", lines("source", 300)),
		...read("b.ts", twice),
		...read("b.ts", twice),
		...read("a.ts", output, range, fields),
		...filler(1),
	];
	const run = await compacted(history, { preset: custom(80, 20_000) });
	expect(run.text.includes(lines("source", 300))).toBe(!isSuperseded);
	expect(run.text).toContain(output);
});

test("failure 25: the read that supersedes another is not stubbed itself", async () => {
	const file = lines("source", 200);
	const run = await compacted([prompt("Go"), ...read("a.ts", file), ...read("a.ts", file), ...filler(40)], {
		preset: custom(24),
	});
	expect(rungsOf(run.plan)).toEqual(["supersede", "stub"]);
	expect(run.text).toContain(file);
});

test("failure 25: where stubs are not enough, no note points at a read that was cut", async () => {
	const file = lines("source", 1000);
	const history = [prompt("Go"), ...read("a.ts", file), ...read("a.ts", file), ...filler(6)];
	const { text } = await compacted(history, { preset: custom(15) });
	expect(text).not.toContain(file);
	expect(text).not.toContain("A later read shows these lines");
});

test("a stale failed call becomes one user-role line that keeps the error, and its narration goes with it", async () => {
	const failed = step("write", { path: "a.ts", content: lines("draft", 400) }, "EACCES: permission denied", {
		before: ["Writing it now."],
		isError: true,
	});
	const run = await compacted([prompt("Go"), ...failed, ...filler(6)], { preset: custom(60) });
	expect(run.request[1].role).toBe("user");
	expect(textOf([run.request[1]])).toMatch(/Wrote a\.ts; it failed with "EACCES: permission denied".*read \/spill\//);
	expect(run.text).not.toMatch(/Writing it now|the draft text/);
	expect([...run.stores.files.values()].join()).toContain(lines("draft", 400));
});

test("failure 26: a stub gives a head, a tail, the size and the way back", async () => {
	const run = await compacted([prompt("Go"), ...filler(40, "log")], { preset: custom(30) });
	const [{ ref, files }] = run.plan.cuts;
	const stub = run.request.map((message) => textOf([message])).find((text) => text.includes(ref));
	const whole = run.stores.files.get(files[0]);
	expect(stub.split("\n")[0]).toContain(
		`${whole.length} characters. For all of it, read /spill/${files[0]} or recall ref ${ref}`,
	);
	expect(stub).toContain(whole.split("\n")[0]);
	expect(stub.endsWith(whole.split("\n").at(-1))).toBe(true);
});

test("failure 26: what `keep` names is not cut while there is room", async () => {
	const kept = [...step("Memory", {}, lines("memory", 100)), ...read("/repo/docs/api.md", lines("api", 100))];
	const history = [prompt("Go"), ...kept, ...step("other", {}, lines("other", 100)), ...filler(60)];
	const run = await compacted(history, { preset: custom(3), keep: { tools: ["mem*"], paths: ["docs/*.md"] } });
	expect(["memory", "api", "other"].map((tag) => run.text.includes(lines(tag, 100)))).toEqual([true, true, false]);
});

test("a subagent's report is stubbed after other output", async () => {
	const run = await compacted([prompt("Go"), ...step("task", {}, lines("report", 50)), ...filler(40)], {
		preset: custom(25),
	});
	expect(run.plan.cuts.length).toBeGreaterThan(20);
	expect(run.text).toContain(lines("report", 50));
});

test("failure 18: the newest copy of each skill stays, with the latest todo state, under a cap", async () => {
	const history = [
		prompt("Go"),
		...read("skills/deploy/SKILL.md", lines("outdated rule", 40)),
		...read("skills/deploy/SKILL.md", lines("current rule", 60)),
		...read("AGENTS.md", lines("endless rule", 2000)),
		...step("todo", { op: "init" }, lines("early todo", 20)),
		...step("todo", { op: "done" }, lines("latest todo", 20)),
		...filler(60),
	];
	const { text } = await compacted(history, { preset: custom(3) });
	const whole = [
		lines("outdated rule", 40),
		lines("current rule", 60),
		lines("endless rule", 100),
		lines("endless rule", 2000),
		lines("early todo", 20),
		lines("latest todo", 20),
	];
	expect(whole.map((each) => text.includes(each))).toEqual([false, true, true, false, false, true]);
});

test("failure 4: pairs stay whole through many passes", async () => {
	const run = await new Run({ preset: "max", model: { window: 24_000 } }).play(
		generate({ steps: 120, parallelCalls: 3, resultChars: 1000 }),
		({ request }) => expect(faultIn(request)).toBeUndefined(),
	);
	expect(run.plans.length).toBeGreaterThan(5);
});

test("failure 4: a step that is removed in place takes its result with it", async () => {
	const failed = step("write", { path: "a.ts", content: lines("draft", 400) }, "EACCES", { isError: true });
	const rest = filler(6);
	const run = await compacted([prompt("Go"), ...failed, ...rest], { preset: custom(60) });
	expect(run.request.slice(2)).toEqual(rest);
});

test("failure 5: where every call has the same id, each result keeps to its own call", async () => {
	const history = [prompt("Go"), ...read("skills/a/SKILL.md", lines("rule", 60), {}, { id: "0" })];
	for (let index = 0; index < 40; index++)
		history.push(...step("bash", { command: "make" }, lines(`log ${index}`, 50), { id: "0" }));
	const run = await compacted(history, { preset: custom(30) });
	expect(run.text).toContain(lines("rule", 60));
	expect(run.request.at(-1)).toBe(history.at(-1));
	expect(run.plan.cuts.length).toBeGreaterThan(10);
});

test("failure 5: an error is told of its own call, among calls with one id in the same step and in others", async () => {
	const run = (command, output, isError = false) => step("bash", { command }, output, { id: "0", isError });
	const [lint, linted] = run("lint", "clean");
	const [build, built] = run("build", "no compiler", true);
	const parallel = [reply(...lint.content, ...build.content), linted, built];
	const history = [prompt("Go"), ...run("fetch", "done"), ...parallel, ...run("cat", lines("dump", 1000))];
	const { text } = await compacted(history, { preset: custom(30) }, { fold: true });
	expect(text.match(/^- Ran .*/gm)).toEqual(["- Ran fetch", "- Ran lint", '- Ran build; it failed with "no compiler"']);
});

test.each([
	["failure 8: no marker is put into a call's arguments", "toolCall"],
	["failure 10: nothing is added in the assistant's voice", "text"],
])("%s", async (_, type) => {
	const blocks = (messages) =>
		messages.flatMap(({ role, content }) =>
			role === "assistant" ? content.filter((block) => block.type === type) : [],
		);
	const run = await new Run({ preset: "light", model: { window: 32_000 } }).play(
		generate({ steps: 80, bulk: "arguments" }),
		({ request, history }) => expect(blocks(history)).toEqual(expect.arrayContaining(blocks(request))),
	);
	expect(run.plans).not.toEqual([]);
});

test("failure 8: a call is whole or gone, also where its step loses its reasoning or is removed in place", async () => {
	const write = (path, fields) => step("write", { path, content: lines(path, 400) }, "done", fields);
	const kept = write("b.ts", { before: [thinking("Next, b.")] });
	const history = [prompt("Go"), ...write("a.ts", { isError: true }), ...kept, ...filler(6)];
	const { request } = await compacted(history, { preset: custom(60), model: { reasoning: "bound" } });
	const writes = request.flatMap(({ content }) => content.filter(({ name }) => name === "write"));
	expect(writes).toEqual([kept[0].content[1]]);
});

test("failure 9: a call stays whole, or leaves the request and is recorded elsewhere", async () => {
	const content = lines("draft", 2000);
	const run = await compacted([prompt("Go"), ...step("write", { path: "a.ts", content }, "ok"), ...filler(10)]);
	expect(JSON.stringify(run.request)).not.toContain('"name":"write"');
	expect([...run.stores.files.values()]).toEqual([
		`path: a.ts\ncontent:\n${content}\n`,
		...[...run.stores.files.values()].slice(1),
	]);
});

test("failure 12: applying a plan gives the same bytes each time, also to its own output, and changes no input", async () => {
	const run = await new Run({ preset: "max", model: { window: 32_000 } }).play(generate({ steps: 60 }));
	await run.prepare();
	const before = structuredClone(run.history);
	const once = applyPlan(run.history, run.compactor.plan, codec);
	expect(once).toEqual(run.request);
	expect(applyPlan(once, run.compactor.plan, codec).map(wire)).toEqual(once.map(wire));
	expect(run.history).toEqual(before);
});

test("where the host edits one old result, only the decision about it lapses", async () => {
	const run = await compacted([prompt("Go"), ...filler(40)], { preset: custom(30) });
	const before = run.request.map(wire);
	const at = run.request.findIndex((message) => textOf([message]).startsWith("[compactkit"));
	run.history[at] = { ...run.history[at], content: [{ type: "text", text: "[Superseded]" }] };
	expect((await run.prepare()).map(wire)).toEqual(before.with(at, wire(run.history[at])));
});

test("failure 31: odd messages pass through untouched, in order", async () => {
	const odd = [
		{ role: "hologram", content: [{ type: "text", text: "x" }] },
		{ role: "user", content: [{ type: "video", url: "x" }] },
	];
	const history = [
		{ role: "system", content: "Be brief." },
		prompt("Go"),
		...filler(20),
		...odd,
		{ role: "assistant", content: null },
		...filler(20),
		reply("Done."),
		prompt("More"),
	];
	const run = new Run({ preset: custom(5) }).load(history);
	await run.compactor.compact(history, run.info);
	const request = await run.compactor.prepare(history, run.info);
	expect(request.slice(0, 4)).toEqual([history[0], expect.objectContaining({ role: "user" }), ...odd]);
	expect(request.at(-1)).toBe(history.at(-1));
});

test("what the model has not answered stays whole if it fits at all, and else goes out as head and tail", async () => {
	const withResult = async (count) => {
		const run = new Run().load([
			prompt("Go"),
			...filler(30),
			...step("bash", { command: "cat" }, lines("dump", count)),
		]);
		await run.prepare();
		expect(run.size).toBeLessThan(55_000);
		return textOf(run.request.slice(-1));
	};
	expect(await withResult(3000)).toBe(lines("dump", 3000));
	const clipped = await withResult(30_000);
	expect(clipped).toMatch(/^\[compactkit: .*read \/spill/);
	expect(clipped).toContain(lines("dump", 300));
	expect(clipped.endsWith(lines("dump", 100, 29_901))).toBe(true);
});

test("an attachment that has been answered gives way before a result that has not", async () => {
	const run = new Run();
	await run.play([
		prompt(`<file name="/notes.txt">\n${lines("notes", 2900)}\n</file>\nSum it up`),
		...step("bash", { command: "cat" }, lines("dump", 1600)),
	]);
	await run.prepare();
	expect(run.size).toBeLessThan(55_000);
	expect(textOf(run.request.slice(-1))).toBe(lines("dump", 1600));
	expect(textOf(run.request.slice(0, 1))).toMatch(/\[compactkit: .*read \/spill.*line number 100\n.*Sum it up$/s);
});

test("a reply that cannot fit is folded, and its result is still shown", async () => {
	const run = new Run().load([
		prompt("Go"),
		...step("write", { path: "a.ts", content: lines("draft", 9000) }, "Wrote 9000 lines to the disk."),
	]);
	await run.prepare();
	expect(run.size).toBeLessThan(55_000);
	expect(run.text).toContain("Wrote 9000 lines to the disk.");
});

test("a look at a history that lags does not cost the decisions about newer messages", async () => {
	const run = new Run().load([prompt("Go"), ...filler(30), ...step("bash", { command: "cat" }, lines("dump", 30_000))]);
	await run.prepare();
	await run.compactor.describe(run.history.slice(0, -2), run.info);
	await run.prepare();
	expect([run.holds, run.plans.length]).toEqual([true, 1]);
});

test("a reply and a result that both cannot fit leave no room for a working set", async () => {
	const run = new Run().load([
		prompt("Go"),
		...step("write", { path: "a.ts", content: lines("draft", 9000) }, lines("dump", 30_000)),
	]);
	await run.prepare();
	expect(run.size).toBeLessThan(55_000);
	expect(run.text).toContain(lines("dump", 100));
});
