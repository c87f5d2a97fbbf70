import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyPlan, parsePlan } from "../src/index.ts";
import { codec, textOf } from "./harness.ts";

// Never regenerate this file: it stands for what users have on disk.
const stored = JSON.parse(readFileSync(new URL("fixtures/plan-v1.json", import.meta.url), "utf8"));

test("a plan of version 1 still finds every message and every stretch of text that it names", () => {
	const request = applyPlan(stored.messages, parsePlan(stored.plan), codec);
	expect(request.map(({ role }) => role)).toEqual(stored.roles);
	for (const text of stored.shown) expect(textOf(request)).toContain(text);
	for (const text of stored.hidden) expect(textOf(request)).not.toContain(text);
});

test.each([{ version: 2 }, { rangeHash: "abc", rawTailStartIndex: 3 }, "plan", null])("%j is no plan", (other) => {
	expect(parsePlan(other?.version ? { ...stored.plan, ...other } : other)).toBeUndefined();
});
