import { expect, test } from "vitest";
import { PRESETS } from "../src/index.ts";
import { filler, lines, prompt, Run, reply, step, textOf, wire } from "./harness.ts";

const refOf = (run, label) =>
	[...run.stores.transcripts.values()].flat().find((entry) => entry.kind === "result" && entry.label === label).ref;
const writes = (count) =>
	Array.from({ length: count }, (_, index) =>
		step("write", { path: `f${index}.ts`, content: lines(`code ${index}`, 40) }, "ok"),
	).flat();

async function folded(early, options = {}) {
	const run = new Run({ preset: "max", ...options }).load([prompt("Go"), ...early, ...writes(40), reply("Done.")]);
	await run.compact({ fold: true });
	return run;
}

test("pages of a recall join to the exact text, wherever an emoji falls", async () => {
	const output = `x${"🦄".repeat(20_000)}\r\n\ttrailing  `;
	const run = await folded(step("bash", { command: "zoo" }, output));
	const ref = refOf(run, "bash zoo");
	const pages = await Promise.all([1, 2, 3].map((page) => run.compactor.recall(run.history, { ref, page })));
	expect(pages.map(({ text }) => text).join("")).toBe(output);
	expect(pages.every(({ text }) => text.isWellFormed())).toBe(true);
	expect(await run.compactor.recall(run.history, { ref, page: 4 })).toMatchObject({
		isError: true,
		text: `Ref ${ref} has pages 1 to 3.`,
	});
});

test.each([{ ref: "../../etc/passwd" }, { ref: "__proto__" }, { ref: 7 }, {}, null])(
	"recall refuses %j",
	async (input) => {
		const run = await folded([]);
		expect(await run.compactor.recall(run.history, input)).toMatchObject({ isError: true });
	},
);

test("failure 23: a fresh recall survives the next pass, and a search finds only the original", async () => {
	const search = {
		find: (documents) =>
			documents.flatMap(({ id, text }) => (text().includes("the dump text") ? { id, start: 0, end: 50 } : [])),
	};
	const run = await folded(step("bash", { command: "dump" }, lines("dump", 300)), { search });
	const ref = refOf(run, "bash dump");
	await run.play([prompt("Again"), ...step("recall", { ref }, lines("dump", 300)), ...writes(12)]);
	await run.compact({ fold: true });
	expect(run.text).toContain(lines("dump", 300));
	await run.play(writes(12));
	await run.compact({ fold: true });
	expect(run.text).not.toContain(lines("dump", 300));
	const { text } = await run.compactor.recall(run.history, { query: "dump" });
	expect(text.match(/ref \S+,/g)).toEqual([`ref ${ref},`]);
});

const source = `${lines("before", 200)}\n\nfunction settleLedger(rows) { return rows.filter(Boolean); }\n\n${lines("after", 200)}`;

test.each([
	["a prompt", () => [prompt("What did settleLedger do?")]],
	[
		"a failed call",
		() => [
			prompt("Fix it"),
			...step("edit", { path: "b.ts", edits: [{ oldText: "settleLedger(x)", newText: "" }] }, "Not found", {
				isError: true,
			}),
		],
	],
])("%s that points at cut text brings an excerpt, which stays in place until the next pass", async (_, cue) => {
	const run = await folded(step("bash", { command: "cat ledger" }, source));
	expect(run.text).not.toContain("rows.filter");
	await run.play(cue());
	const sent = (await run.prepare()).map(wire);
	expect(run.holds).toBe(true);
	expect(textOf(run.request.slice(-1))).toContain("function settleLedger(rows) { return rows.filter(Boolean); }");
	expect(run.request.at(-1).role).toBe("user");

	run.resume();
	await run.play(filler(2));
	expect(run.request.map(wire).slice(0, sent.length)).toEqual(sent);
	expect(run.events.filter(({ type }) => type === "recalled")).toHaveLength(1);
	expect((await run.compact({ fold: true })).recalled).toEqual([]);
});

test("nothing is brought back for a name that is on show", async () => {
	const run = await folded(step("bash", { command: "cat ledger" }, source));
	await run.play([
		prompt("Look"),
		...step("bash", { command: "grep" }, "settleLedger(rows)"),
		reply("Seen."),
		prompt("What did settleLedger do?"),
	]);
	expect((await run.prepare()).at(-1)).toBe(run.history.at(-1));
});

test("an excerpt for a side question, which the history never keeps, does not count as on show", async () => {
	const run = await folded(step("bash", { command: "cat ledger" }, source));
	await run.compactor.prepare([...run.history, prompt("By the way, what is settleLedger?")], run.info);
	await run.play([prompt("What did settleLedger do?")]);
	expect(textOf(await run.prepare())).toContain("rows.filter");
});

const broken = { directory: "/full", put: () => Promise.reject(new Error("ENOSPC")) };

test("where nothing can be written, notes name no file, and recall still serves", async () => {
	const run = new Run({ preset: { ...PRESETS.light, recentToolTokens: 2000 }, store: broken }).load([
		prompt("Go"),
		...filler(60, "log"),
	]);
	const { cuts } = await run.compact();
	expect(run.text).not.toContain("/full");
	expect((await run.compactor.recall(run.history, cuts[0])).text).toMatch(/^the log \d+ text.*number 50$/s);
	expect(run.events).toContainEqual(expect.objectContaining({ type: "error", during: "storage" }));
});

test("with no recall tool either, nothing is cut", async () => {
	const run = new Run({ preset: "light", store: broken, recallTool: false }).load([prompt("Go"), ...filler(60)]);
	expect(await run.compact()).toBe("failed");
	expect(run.request).toEqual(run.history);
});

test("failure 19: a plan that cannot be stored is not used, and the last good one stays in force", async () => {
	let isBroken = false;
	const onEvent = ({ type }) => {
		if (isBroken && type === "plan") throw new Error("read-only");
	};
	const run = await folded([], { onEvent });
	const { plan } = run.compactor;
	isBroken = true;
	await run.play([prompt("More"), ...filler(55)]);
	expect(run.size).toBeGreaterThan(64_000 * 0.6);
	expect(run.compactor.plan).toBe(plan);
	expect(run.rewrites).toBe(0);
});

test("files that a plan names are written again after a resume, and when the agent fails to read one", async () => {
	const run = await folded(step("bash", { command: "dump" }, lines("dump", 300)));
	const { files, transcripts } = run.stores;
	const before = structuredClone([files, transcripts]);
	const lose = () => [files, transcripts].map((map) => map.clear());
	lose();
	run.resume();
	await run.play([prompt("More"), ...filler(1)]);
	expect([files, transcripts]).toEqual(before);
	lose();
	await run.play(step("read", { path: `/spill/${[...before[0].keys()][0]}` }, "ENOENT", { isError: true }));
	await run.prepare();
	expect([files, transcripts]).toEqual(before);
});

test.each(["apply", "compact"])("files are written again where only %s is ever called", async (method) => {
	const run = await folded(step("bash", { command: "dump" }, lines("dump", 300)));
	const { files, transcripts } = run.stores;
	const before = structuredClone([files, transcripts]);
	for (const map of [files, transcripts]) map.clear();
	run.resume();
	await run.compactor[method](run.history, run.info);
	expect([files, transcripts]).toEqual(before);
});

test("the first pass of a fork names transcripts in the fork's own folder", async () => {
	const run = await folded([]);
	run.options.archive = { write: async (hash) => `/fork/${hash}.md` };
	run.resume();
	await run.play([prompt("More"), ...filler(10)]);
	expect(run.text).toContain("/transcripts/");
	await run.compact({ fold: true });
	expect(run.text).toContain("/fork/");
	expect(run.text).not.toContain("/transcripts/");
});
