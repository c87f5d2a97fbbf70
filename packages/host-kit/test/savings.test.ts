import { expect, test } from "vitest";
import { filler, prompt, Run, SONNET } from "../../core-planner/test/harness.ts";
import { savingsOf } from "../src/savings.ts";

const model = { window: 200_000, prices: SONNET };
const reply = (usage) => ({ type: "message", message: { role: "assistant", content: [], usage } });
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
