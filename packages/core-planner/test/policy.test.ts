import { describe, expect, test } from "vitest";
import { estimateTokens, PRESETS } from "../src/index.ts";
import { filler, generate, lines, prompt, Run, reply, SONNET, step } from "./harness.ts";

const MINUTE = 60_000;
const later = (messages, ms) => messages.map((message) => ({ ...message, timestamp: message.timestamp + ms }));
const steady = generate({ steps: 400 }).map((message, index) => ({ ...message, timestamp: 1e12 + index * 1000 }));

const tier = (inputTokensAbove, factor, { input, cacheRead, cacheWrite }) => ({
	input,
	cacheRead,
	cacheWrite,
	tiers: [{ inputTokensAbove, input: input * factor, cacheRead: cacheRead * factor, cacheWrite: cacheWrite * factor }],
});
const PRICES = {
	"a rewrite of 12.5 reads": SONNET,
	"a rewrite of 25 reads": { input: 4, cacheRead: 0.2, cacheWrite: 5 },
	"a rewrite of 50 reads": { input: 10, cacheRead: 0.25, cacheWrite: 12.5 },
	"50 reads and no write price": { input: 0.3, cacheRead: 0.006, cacheWrite: 0 },
	"five times the price above 100k": tier(100_000, 5, { input: 0.1, cacheRead: 0.01, cacheWrite: 0.125 }),
	"twice the price above 272k": tier(272_000, 2, { input: 5, cacheRead: 0.5, cacheWrite: 0 }),
};

describe.each(Object.entries(PRICES))("auto, with %s", (_, prices) => {
	test("costs a little more than no compaction only just after its first pass, and far less in the end", async () => {
		const messages = steady;
		const model = { window: 1_000_000, prices };
		const bills = [];
		await new Run({ off: true, model }).play(messages, ({ bill }) => bills.push(bill));
		const ratios = [];
		await new Run({ model }).play(messages, ({ bill }) => ratios.push(bill / bills[ratios.length]));
		expect(Math.max(...ratios)).toBeLessThan(1.2);
		expect(Math.max(...ratios.slice(200))).toBeLessThan(1);
		expect(ratios.at(-1)).toBeLessThan(0.8);
	});
});

test("auto passes less often the dearer a rewrite is, and stays under a dear tier", async () => {
	const play = (prices) => new Run({ model: { window: 1_000_000, prices } }).play(steady);
	const [cheap, dear, tiered] = await Promise.all(
		[SONNET, PRICES["a rewrite of 50 reads"], PRICES["five times the price above 100k"]].map(play),
	);
	expect(dear.plans.length).toBeLessThan(cheap.plans.length);
	expect(tiered.peak).toBeLessThan(105_000);
});

test("auto waits for the window where tokens are free", async () => {
	const run = await new Run({ model: { window: 128_000, prices: { input: 0, cacheRead: 0, cacheWrite: 0 } } }).play(
		generate({ steps: 300 }),
	);
	expect(run.plans).not.toEqual([]);
	for (const { tokens } of run.plans) expect(tokens.before).toBeGreaterThanOrEqual(128_000 * 0.84);
});

describe("after a pause", () => {
	const afterPause = async (minutes, options, earlier = []) => {
		const run = await new Run({ model: { window: 200_000 }, ...options }).play([
			prompt("Go"),
			...filler(5),
			...earlier,
		]);
		await run.play(later([...filler(40), reply("Done.")], run.now - prompt("").timestamp));
		expect(run.plans).toEqual([]);
		run.history.push(prompt("More"));
		run.now += minutes * MINUTE;
		await run.prepare();
		return run.plans.map(({ reason }) => reason);
	};

	test("auto passes only if the cache has expired", async () => {
		expect(await afterPause(4)).toEqual([]);
		expect(await afterPause(6)).toEqual(["cold"]);
		expect(await afterPause(6, { model: { window: 200_000, cacheLifeMs: 60 * MINUTE } })).toEqual([]);
	});

	test("a refresh by the host counts", async () => {
		expect(await afterPause(20, { info: { lastWarmed: () => Number.MAX_SAFE_INTEGER } })).toEqual([]);
	});

	test("a cache that outlived such a pause before is trusted to again", async () => {
		const pause = () => later(filler(1), 30 * MINUTE);
		expect(await afterPause(20, { cacheLifeMs: 60 * MINUTE }, pause())).toEqual([]);
		expect(await afterPause(20, {}, pause())).toEqual(["cold"]);
	});
});

test.each(["light", "moderate", "max"])("%s passes at its trigger, down to its target", async (preset) => {
	const { triggerPercent, targetPercent } = PRESETS[preset];
	const run = await new Run({ preset, model: { window: 200_000 } }).play([prompt("Go"), ...filler(300)]);
	expect(run.plans).not.toEqual([]);
	for (const { tokens } of run.plans) {
		expect(tokens.before / 2000).toBeCloseTo(triggerPercent, -0.3);
		expect(tokens.after / 2000).toBeLessThan(targetPercent + 1);
	}
});

test("failure 7: passes are rare, and between them every request extends the last", async () => {
	const run = await new Run({ model: { window: 200_000 } }).play(steady);
	expect(run.rewrites).toBe(run.plans.length);
	expect(run.rewrites).toBeGreaterThan(1);
	expect(run.rewrites).toBeLessThan(400 / 25);
});

test("failure 13: one prompt of a thousand steps stays inside the window", async () => {
	const run = await new Run({ model: { window: 32_000 } }).play(
		generate({ steps: 1000, stepsPerTurn: Infinity, resultChars: 600 }),
	);
	expect(run.peak).toBeLessThan(32_000 * 0.85);
});

test("failure 14: a floor above the trigger does not set off a pass at every request", async () => {
	const small = Array.from({ length: 60 }, (_, index) => step("bash", { command: `true ${index}` }, "ok")).flat();
	const run = await new Run({ preset: "max" }).play([prompt(lines("brief", 3300)), ...small]);
	expect(run.size).toBeGreaterThan(64_000 * 0.6);
	expect(run.plans.length + run.events.filter(({ type }) => type === "little-gain").length).toBeLessThanOrEqual(2);
});

test("failure 14: a pass that could not help is not tried again until the request has grown", async () => {
	const small = Array.from({ length: 30 }, (_, index) => step("bash", { command: `true ${index}` }, "ok")).flat();
	const brief = "长".repeat(191_000);
	const run = await new Run({ model: { window: 200_000 } }).play([prompt(brief), ...small]);
	expect(run.size).toBeGreaterThan(200_000 * 0.85);
	expect(run.events.map(({ type }) => type)).toEqual(["little-gain"]);
});

test("failure 21: there is room for the reply under any trigger", async () => {
	const preset = { trigger: "window", triggerPercent: 99, targetPercent: 50, recentToolTokens: 2000 };
	const run = await new Run({ preset, model: { window: 32_000 } }).play([prompt("Go"), ...filler(80)]);
	expect(run.peak).toBeLessThanOrEqual(32_000 - 7500);
});

test("failure 20: sizes follow the provider's usage where its tokenizer counts twice as many", async () => {
	const run = await new Run({ preset: "light", scale: 2 }).play([prompt("Go"), ...filler(120)]);
	expect(run.peak).toBeLessThan(64_000 * 0.86);
	expect(run.compactor.status.tokens / run.size).toBeCloseTo(1, 1);
});

test("failure 20: CJK and hashes count as what they cost, and images by their number and their bytes", async () => {
	expect(estimateTokens("这个函数在处理并发请求时会出现竞态条件")).toBeGreaterThan(12);
	expect(estimateTokens("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822c")).toBeGreaterThan(24);
	const image = (index) => ({ type: "image", mimeType: "image/png", data: "A".repeat(3_000_000 + index) });
	const shots = Array.from({ length: 12 }, (_, index) =>
		step("screenshot", {}, "", { content: [image(index)] }),
	).flat();
	const run = await new Run({ model: { window: 1_000_000 } }).play([prompt("Go"), ...shots], ({ request }) =>
		expect(request.filter(({ content }) => content[0].type === "image").length).toBeLessThan(7),
	);
	expect(run.compactor.status.tokens).toBeLessThan(20_000);
});

test("a switch to a smaller model brings a pass before the next request", async () => {
	const run = await new Run({ preset: "light", model: { window: 200_000 } }).play([prompt("Go"), ...filler(150)]);
	run.model = { window: 32_000 };
	await run.prepare();
	expect(run.size).toBeLessThan(32_000 * 0.5);
});

test("a bad preset or window is named", async () => {
	expect(() => new Run({ preset: "huge" })).toThrow(
		'Unknown preset "huge". Use one of: auto, light, moderate, max, verbatim',
	);
	await expect(new Run({ model: { window: Number.NaN } }).prepare()).rejects.toThrow(
		"model.window must be a positive number",
	);
});
