import { expect, test } from "vitest";
import { savingsOf } from "../src/savings.ts";
import { PLAN_ENTRY } from "../src/sessions/plan-entries.ts";

/** A dollar for each token that is read from the cache, and ten for each that is written to it. */
const model = { window: 200_000, prices: { input: 8e6, cacheRead: 1e6, cacheWrite: 10e6 } };

const entry = (fields) => ({ id: "0", timestamp: "2026-01-01T00:00:00Z", ...fields });
const reply = (cacheRead, cacheWrite, content = []) =>
	entry({ type: "message", message: { role: "assistant", content, usage: { input: 0, cacheRead, cacheWrite } } });
const pass = (before, after) =>
	entry({
		type: "custom",
		customType: PLAN_ENTRY,
		data: {
			version: 1,
			time: 0,
			reason: "trigger",
			cuts: [],
			transcripts: [],
			recalled: [],
			recovery: { tool: true, readSuffix: "" },
			sizing: { scale: 1, overhead: 0 },
			tokens: {
				before,
				after,
				pinned: 0,
				freed: { supersede: 0, stub: before - after, reasoning: 0, traffic: 0, runs: 0, prefix: 0 },
			},
		},
	});

const passed = [reply(0, 100_000), pass(100_000, 40_000), reply(0, 40_000)];

test("failure 28: a pass is charged its rewrite, where the host alone would have read its cache", () => {
	expect(savingsOf(passed, model, "pi")).toEqual({ paid: 1_400_000, alone: 1_100_000, sideCalls: 0 });
});

test("failure 28: a request that only recalls is paid for, and would not have been made", () => {
	const recall = reply(40_000, 0, [{ type: "toolCall", name: "recall" }]);
	expect(savingsOf([...passed, recall], model, "pi")).toEqual({ paid: 1_440_000, alone: 1_100_000, sideCalls: 0 });
});

test("failure 28: text that would never have fitted the window is no saving", () => {
	const alone = (before) => savingsOf([reply(0, 5000), pass(before, 40_000), reply(0, 40_000)], model, "pi")?.alone;
	expect(alone(10_000_000)).toBe(alone(200_000));
	expect(alone(10_000_000)).toBeLessThan(alone(150_000) ?? 0);
});
