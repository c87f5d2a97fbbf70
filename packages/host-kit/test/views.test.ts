import { expect, test } from "vitest";
import { renderReport } from "../src/views/report.ts";
import { widgetLine } from "../src/views/widget.ts";

const freed = { supersede: 1200, stub: 0, reasoning: 900, traffic: 310_000, runs: 0, prefix: 0 };
const report = renderReport({
	preset: "moderate",
	plan: { reason: "cold", tokens: { before: 850_000, after: 120_000, pinned: 0, freed } },
	description: {
		tokens: 120_000,
		uncutTokens: 2_400_000,
		steps: 4200,
		foldedSteps: 4100,
		names: 900,
		byKind: { system: 9500, prompts: 950 },
		kept: [
			{ why: "keep", label: "task Review the ledger and report what you find.", tokens: 300 },
			{ why: "working set", label: "packages/billing/src/ledger/reconcile.ts", tokens: 4000 },
		],
	},
	savings: { alone: 0.644, paid: 0.646, sideCalls: 0.006 },
});

test("the report and the widget fit in 40 columns, beside the host's margins", () => {
	const widget = widgetLine({ tokens: 120_000, savedTokens: 730_000, pendingSummaries: 4 });
	expect(widget).toBe("compactkit 120k · 730k cut · summing 4");
	expect([widget, ...report.split("\n")].filter((line) => line.length > 38)).toEqual([]);
});

test("a long path keeps its end, and a long task its start", () => {
	expect(report).toContain("…ing/src/ledger/reconcile.ts");
	expect(report).toContain("task Review the ledger and …");
});

test("failure 28: the saving can be negative, and the rows add up", () => {
	expect(report.match(/-?\$[\d.]+/g)).toEqual(["$0.64", "$0.65", "$0.01", "-$0.02"]);
});
