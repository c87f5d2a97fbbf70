import { PRESETS } from "@compactkit/core-planner";
import { generateScript, toPiMessages } from "@compactkit/testkit";
import { describe, expect, test } from "vitest";
import { play } from "../src/simulation/play.ts";
import { toRecording } from "../src/simulation/recording.ts";
import { run } from "../src/simulation/run.ts";
import { totalOf } from "../src/simulation/score.ts";
import { SimulatedPlugin } from "../src/simulation/simulated-plugin.ts";

const PRICES = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5 };
const AUTO = { policy: PRESETS.auto };
const HOUR = 3_600_000;

const user = (content) => ({ role: "user", content });
const reply = (timestamp, fields = {}) => ({
	role: "assistant",
	content: [{ type: "text", text: "Done." }],
	timestamp,
	...fields,
});
const call = (timestamp, input) =>
	reply(timestamp, { content: [{ type: "toolCall", id: "c", name: "edit", arguments: input }] });

/** Takes messages and other entries. */
function record(items, overrides = {}, host = "pi") {
	const branch = items.map((item, id) => ({
		id: `e${id}`,
		timestamp: "",
		...(item.role ? { type: "message", message: item } : item),
	}));
	return toRecording({ host, title: "", skipped: [], branch }, overrides);
}

function generated(options, overrides = {}) {
	return record(toPiMessages(generateScript(options)), overrides);
}

async function requestsOf(recording, plugin = undefined) {
	return Array.fromAsync(play(recording, plugin));
}

describe("the recording", () => {
	test("takes each model's prices from its replies, and assumes some where they cost nothing", () => {
		const usage = {
			input: 1000,
			cacheRead: 10_000,
			output: 100,
			cost: { input: 0.002, cacheRead: 0.005, output: 0.001 },
		};
		const { steps } = record([user("a"), reply(1, { model: "paid", usage }), reply(2, { model: "free" })]);
		expect(steps.map(({ tariff }) => tariff)).toMatchObject([
			{ model: "paid", source: "file", prices: { input: 2, cacheRead: 0.5, cacheWrite: 0, output: 10 } },
			{ model: "free", source: "assumed" },
		]);
	});

	test("reads the window and the system prompt off the recorded usage", () => {
		const recording = record([
			user("a"),
			reply(1, { usage: { input: 5005 } }),
			reply(2, { usage: { cacheRead: 450_000 } }),
		]);
		expect(recording).toMatchObject({ window: 1_000_000, systemTokens: 5000 });
	});

	test("ignores compactions and failed replies, but not a cleared conversation", async () => {
		const items = [
			user("a"),
			reply(1),
			{ type: "compaction", summary: "s" },
			reply(2, { stopReason: "error" }),
			reply(3),
		];
		const played = await requestsOf(record([...items, { type: "reset_boundary" }, user("b"), reply(4)]));
		expect(played.map(({ request }) => request.flatMap(({ texts }) => texts))).toEqual([["a"], ["a", "Done."], ["b"]]);
	});
});

describe("the cache", () => {
	const reads = async (...parts) => (await requestsOf(record(...parts))).map(({ usage }) => usage.cacheRead > 0);

	test("bills the previous request as a read, and the rest as a write", async () => {
		const { scores } = await run(
			record([user("a"), reply(1), user("b"), reply(2)], { prices: PRICES, systemTokens: 995 }),
		);
		expect(scores[0].tokensSent).toBe(1000);
		expect(scores[0].bill * 1e6).toBeCloseTo(1250);
		expect(scores[1].bill * 1e6).toBeCloseTo(100 + (scores[1].tokensSent - 1000) * 1.25);
	});

	test("is lost in a pause and with another model", async () => {
		const items = [user("a"), reply(1), reply(299_000), reply(600_000), reply(600_001, { model: "other" })];
		expect(await reads(items)).toEqual([false, true, false, false]);
	});

	test("outlives a pause where the real one did, but not on another model", async () => {
		const items = [user("a"), reply(1, { usage: { cacheWrite: 900 } }), reply(HOUR, { usage: { cacheRead: 900 } })];
		expect(await reads(items)).toEqual([false, true]);
		expect(await reads(items, { prices: PRICES })).toEqual([false, false]);
	});

	test("is renewed at Anthropic by OMP", async () => {
		const route = { api: "anthropic-messages", provider: "anthropic" };
		const items = [user("a"), reply(1, route), reply(HOUR / 4, route)];
		expect([await reads(items, {}, "omp"), await reads(items, {}, "pi")]).toEqual([
			[false, true],
			[false, false],
		]);
	});

	test("keeps only the system prompt through a pass where writes are paid, and the shared start otherwise", async () => {
		const readAtPass = async (cacheWrite) => {
			const recording = generated(
				{ steps: 120, stepsPerTurn: Infinity },
				{ prices: { ...PRICES, cacheWrite }, systemTokens: 700 },
			);
			return (await requestsOf(recording, { policy: PRESETS.verbatim })).find(({ pass }) => pass).usage.cacheRead;
		};
		expect(await readAtPass(1.25)).toBe(700);
		expect(await readAtPass(0)).toBeGreaterThan(700);
	});
});

describe("blind steps", () => {
	const LINE = "the quick brown fox jumps over it";

	test("need what a call took from earlier messages, and nothing that it made up", () => {
		const input = {
			text: `parseHeader newName_one ordinary\n  ${LINE}`,
			edits: [{ oldText: "a = 1" }, { oldText: "b = 2" }],
		};
		const { steps } = record([user(`parseHeader is ordinary, a = 1\n12: ${LINE}`), call(1, input)]);
		expect(steps[0].needs).toEqual(["parseHeader", LINE, "a = 1"]);
	});

	test("need nothing that the recorded model could no longer see", () => {
		expect(record([user(LINE), { type: "compaction" }, call(1, { text: LINE })]).steps[0].needs).toEqual([]);
	});

	test("are counted and billed where the host's summary lost the line", async () => {
		const filler = Array.from({ length: 30 }, (_, index) => [reply(index + 1), user("word ".repeat(2000))]).flat();
		const items = [user(LINE), ...filler, call(99, { text: LINE })];
		const last = async (window) => (await run(record(items, { window, prices: PRICES }))).scores.at(-1);
		expect(await last(1e6)).toMatchObject({ blindSteps: 0, rereadBill: 0 });
		const blind = await last(50_000);
		expect(blind.blindSteps).toBe(1);
		expect(blind.rereadBill * 1e6).toBeCloseTo(blind.tokensSent * 0.1 + 2500);
	});
});

describe("a long session", () => {
	const recording = generated({ steps: 300 }, { window: 64_000 });

	test("stays under the host's threshold with no plugin", async () => {
		const total = totalOf((await run(recording)).scores);
		expect(total).toMatchObject({ requests: 300, passes: 0, overflows: 0 });
		expect(total.hostCompactions).toBeGreaterThan(1);
		expect(total.peakTokens).toBeLessThanOrEqual(64_000 - 16_384);
	});

	test("is sized by the planner as by the provider, and breaks its prefix only at a pass", async () => {
		const played = await requestsOf(recording, AUTO);
		expect(played.filter(({ pass }) => pass).length).toBeGreaterThan(2);
		for (const [index, { pass, tokens, usage }] of played.entries()) {
			if (pass) expect(Math.abs(pass.plan.tokens.after / tokens - 1)).toBeLessThan(0.15);
			else if (usage.cacheRead > 0) expect(usage.cacheRead).toBe(played[index - 1].tokens);
		}
	});

	test("falls to the host where the prompts alone outgrow the window", async () => {
		const prompts = generated({ steps: 80, stepsPerTurn: 2, promptChars: 12_000 }, { window: 64_000 });
		const total = totalOf((await run(prompts, { plugin: AUTO })).scores);
		expect(total.hostCompactions).toBeGreaterThan(0);
		expect(total.overflows).toBe(0);
	});

	test("hands the planner a bounded history, and loses no prompt by it", async () => {
		const long = generated({ steps: 700, resultChars: 30_000, stepsPerTurn: 50 }, { window: 200_000 });
		const plugin = new SimulatedPlugin(long, { policy: PRESETS.light });
		let prepared = { history: [], request: [] };
		let answered = [];
		for (const step of long.steps) {
			prepared = await plugin.prepare([...prepared.history, ...answered, ...step.added], step);
			answered = [step.reply];
			expect(prepared.history.reduce((sum, { tokens }) => sum + tokens, 0)).toBeLessThan(2e6);
		}
		const all = long.steps.flatMap(({ added }) => added);
		expect(all.reduce((sum, { tokens }) => sum + tokens, 0)).toBeGreaterThan(3e6);
		const sent = prepared.request.flatMap(({ texts }) => texts).join("\n");
		for (const { view, texts } of all) if (view.role === "user") expect(sent).toContain(texts[0]);
	});
});
