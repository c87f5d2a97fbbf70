import { expect, test } from "vitest";
import { reasoningRuleOf } from "../src/policy/model-info.ts";
import { faultIn, filler, generate, lines, prompt, Run, reply, step, thinking } from "./harness.ts";

const thoughts = (messages) => messages.flatMap(({ content }) => content.filter(({ type }) => type === "thinking"));
const thoughtful = (count, tag) =>
	Array.from({ length: count }, (_, index) =>
		step("bash", { command: `make ${index}` }, "ok", { before: [thinking(lines(`${tag} ${index}`, 40))] }),
	).flat();

test.each([
	["claude-fable-5-1", "bound"],
	["claude-fable-5", "removable"],
	["us.anthropic.claude-opus-5-5-20261001-v1:0", "bound"],
	["claude-sonnet-4-6", "removable"],
	["claude-sonnet-4-20250514", "removable"],
	["claude-3-5-haiku-20241022", "removable"],
	["openai/gpt-6.2-sol", "bound"],
	["gpt-5.5", "removable"],
	["gpt-oss-120b", "removable"],
	["DeepSeek-V4-Flash", "required"],
	["moonshotai/kimi-k3", "required"],
])("the reasoning of %s is %s", (id, rule) => {
	expect(reasoningRuleOf({ id, window: 1 })).toBe(rule);
});

test("failure 1: bound reasoning goes at the pass, tail included, and later reasoning stays", async () => {
	const run = new Run({ preset: "max", model: { reasoning: "bound" } }).load([
		prompt("Go"),
		...filler(30),
		...thoughtful(2, "old"),
	]);
	await run.compact();
	expect(thoughts(run.request)).toEqual([]);
	await run.play(thoughtful(2, "new"));
	await run.prepare();
	expect(thoughts(run.request)).toEqual(thoughts(run.history).slice(2));
	expect(run.rewrites).toBe(0);
});

test("failure 1: bound reasoning goes even where stubs alone meet the target", async () => {
	const preset = { trigger: "window", triggerPercent: 90, targetPercent: 35, recentToolTokens: 2000 };
	const history = [prompt("Go"), ...filler(40), ...thoughtful(2, "old")];
	const run = new Run({ preset, model: { reasoning: "bound" } }).load(history);
	const plan = await run.compact();
	expect(plan.fold).toBeUndefined();
	expect(plan.cuts).not.toEqual([]);
	expect(thoughts(run.request)).toEqual([]);
});

test("failure 2: the reasoning of the turn in progress stays whole, and that of earlier turns goes whole", async () => {
	const live = thoughtful(2, "live");
	const history = [prompt("First"), ...thoughtful(40, "old"), reply("Done."), prompt("Second"), ...live];
	const run = new Run({ preset: "light" }).load(history);
	const plan = await run.compact();
	expect(plan.fold).toBeUndefined();
	expect(thoughts(run.request)).toEqual(thoughts(live));
});

test("DeepSeek's and Kimi's steps keep their reasoning for as long as they are sent", async () => {
	const history = [
		prompt("First"),
		...thoughtful(40, "old"),
		reply("Done."),
		prompt("Second"),
		...thoughtful(2, "live"),
	];
	const run = new Run({ preset: "light", model: { id: "deepseek-chat" } }).load(history);
	await run.compact();
	const steps = run.request.filter(({ content }) => content.some(({ type }) => type === "toolCall"));
	expect(steps.length).toBeGreaterThan(2);
	expect(thoughts(steps)).toHaveLength(steps.length);
});

test("Gemini's signatures stay on their blocks when the thoughts go", async () => {
	const [call, result] = step("bash", { command: "ls" }, "ok", {
		before: [thinking("hm"), { type: "text", text: "Listing.", textSignature: "CiQB" }],
	});
	call.content[2].thoughtSignature = "CiIB";
	const run = new Run({ preset: "max" }).load([
		prompt("First"),
		...filler(30),
		call,
		result,
		reply("Done."),
		prompt("Second"),
	]);
	await run.compact();
	expect(run.request.at(-4).content).toEqual(call.content.slice(1));
});

test("failure 3: a Responses step loses its item ids together with its reasoning", async () => {
	const history = generate({ steps: 60, reasoningRate: 1 }, { protocol: "openai-responses" }).slice(0, -1);
	const run = new Run({ preset: "max", model: { reasoning: "bound" } }).load(history);
	await run.compact();
	expect(JSON.stringify(history.slice(-2))).toMatch(/\|fc_/);
	expect(JSON.stringify(run.request.slice(1))).not.toMatch(/\|fc_|msg_|rs_/);
	expect(faultIn(run.request)).toBeUndefined();
});

test("failure 3: a reply of nothing but reasoning goes whole", async () => {
	const history = [prompt("Go"), ...filler(30), reply(thinking("I wonder")), prompt("Well?")];
	const run = new Run({ preset: "max", model: { reasoning: "bound" } }).load(history);
	await run.compact();
	expect(faultIn(run.request)).toBeUndefined();
});

test("failure 6: reasoning reaches no digest, summary, file or recall", async () => {
	const asked = [];
	const summarizer = async ({ text }) => asked.push(text) && "It went well.";
	const history = [prompt("Go")];
	for (let index = 0; index < 60; index++) {
		history.push(
			...step("bash", { command: "make" }, lines(`log ${index}`, 30), {
				before: [thinking("privateThought_1"), lines(`remark ${index}`, 4)],
			}),
		);
	}
	const search = {
		find: (documents) =>
			documents.flatMap(({ id, text }) => (text().includes("privateThought") ? { id, start: 0, end: 99 } : [])),
	};
	const run = new Run({ preset: "max", summarizer, search }).load(history);
	await run.compact({ waitUntil: new AbortController().signal });
	const found = await run.compactor.recall(history, { query: "privateThought_1" });
	expect(asked).not.toEqual([]);
	expect(JSON.stringify([run.request[0], asked, found, ...run.stores.files, ...run.stores.transcripts])).not.toContain(
		"privateThought",
	);
});
