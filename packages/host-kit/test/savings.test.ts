import { expect, test } from "vitest";
import { filler, prompt, Run, SONNET } from "../../core-planner/test/harness.ts";
import { savingsOf } from "../src/savings.ts";

const model = { window: 200_000, prices: SONNET };
const reply = (usage, content = []) => ({ type: "message", message: { role: "assistant", content, usage } });
const made = await new Run().load([prompt("Go"), ...filler(60)]).compact();
const pass = (before, after) => ({
	type: "custom",
	customType: "better-compact-plan",
	data: { ...made, tokens: { ...made.tokens, before, after } },
});
const cutFrom = (size) => [reply({ cacheWrite: size }), pass(size, 20_000), reply({ cacheWrite: 20_000 })];
const aloneCostOf = (last, branch, host = "pi") =>
	savingsOf([...branch, last], model, host).alone - savingsOf(branch, model, host).alone;

test("failure 28: a reply is counted at the prices of the model that gave it", () => {
	const cheap = reply({ input: 100_000, cost: { input: 0.01, output: 5, cacheRead: 0, cacheWrite: 0 } });
	const { paid, alone } = savingsOf([cheap], model, "pi");
	expect([paid, alone]).toEqual([expect.closeTo(0.01), expect.closeTo(0.01)]);
});

test("failure 28: a plan that is no longer applied saves nothing", () => {
	const branch = [...cutFrom(80_000), reply({ cacheWrite: 81_000 })];
	expect(aloneCostOf(reply({ cacheRead: 81_000 }), branch)).toBeCloseTo(0.0243, 4);
});

test("failure 28: each host would have compacted at its own threshold", () => {
	const branch = [reply({ cacheWrite: 8000 }), ...cutFrom(175_000)];
	const next = reply({ cacheRead: 20_000 });
	expect(aloneCostOf(next, branch, "pi")).toBeCloseTo(0.0525, 4);
	expect(aloneCostOf(next, branch, "omp")).toBeCloseTo(0.009, 4);
});

const passed = [reply({ cacheWrite: 100_000 }), pass(100_000, 40_000), reply({ cacheWrite: 40_000 })];

test("failure 28: a pass is charged its rewrite, where the host alone would have read its cache", () => {
	expect(savingsOf(passed, model, "pi")).toEqual({
		paid: expect.closeTo(0.525, 4),
		alone: expect.closeTo(0.405, 4),
		sideCalls: 0,
	});
});

test("failure 28: a request that only recalls is paid for, and would not have been made", () => {
	const recall = reply({ cacheRead: 40_000 }, [{ type: "toolCall", name: "recall" }]);
	expect(savingsOf([...passed, recall], model, "pi")).toMatchObject({
		paid: expect.closeTo(0.537, 4),
		alone: expect.closeTo(0.405, 4),
	});
});

test("failure 28: text that would never have fitted the window is no saving", () => {
	const alone = (before) =>
		savingsOf([reply({ cacheWrite: 5000 }), pass(before, 40_000), reply({ cacheWrite: 40_000 })], model, "pi").alone;
	expect(alone(10_000_000)).toBe(alone(200_000));
	expect(alone(10_000_000)).toBeLessThan(alone(150_000));
});
