import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Sandbox } from "../hosts/sandbox.ts";
import { expectNoFaults, expectPrompts, expectToldOnce } from "./checks.ts";
import { HISTORY, resultsOf, talkative } from "./scripts.ts";
import { plansOf } from "./stored.ts";
import { launch, optionsFor, type Subject } from "./subject.ts";

function configOf({ agentDir }: Sandbox): string {
	return readFileSync(join(agentDir, "better-compact.json"), "utf8");
}

export function commands(subject: Subject): void {
	test("failure 32: the commands and the widget work over RPC, and none of it reaches the model", async () => {
		const session = talkative(1, 70);
		const config = { preset: "light", mine: 1 };
		await using host = await launch(subject, { session, config, window: 100_000, onSideCall: () => "Waited for." });
		const { server, seen } = host;
		const answer = async (line: `/${string}`): Promise<string> => (await host.command(line)).join("\n");
		await host.prompt("Go on.");
		const whole = server.last.tokens;
		expect(await answer("/better-compact-report")).toContain("No pass has been made");

		expect(await answer("/better-compact-preset fastest")).toMatch(/auto.*light.*moderate.*max/);
		expect(await answer("/better-compact-preset MAX")).toContain("preset is now max");
		expect(JSON.parse(configOf(host.sandbox))).toEqual({ preset: "max", mine: 1 });
		expect(await answer("/better-compact-settings")).toContain("preset: max");

		expect(await answer("/better-compact")).toContain("Compacted");
		await host.prompt("Go on again.");
		expect(server.last.tokens).toBeLessThan(whole * 0.6);
		expect(server.last.text).toContain("Waited for.");
		expectPrompts(server.last, session);

		const report = await answer("/better-compact-report");
		expect(report).toMatch(/Your prompts[\s\S]*Pass by command[\s\S]*Saved +-\$/);
		const reported = Number(/Context: ([\d.]+)k/.exec(report)?.[1]) * 1000;
		expect(Math.abs(reported - server.last.tokens)).toBeLessThan(1000);
		expect(seen.widgets.get("compactkit")).toEqual([expect.stringMatching(/^compactkit [\d.]+k · [\d.]+k cut$/)]);
		expect(seen.notices.filter((notice) => server.last.text.includes(notice))).toEqual([]);
		expectNoFaults(host);
	});

	test("in print mode the commands answer on standard error", async () => {
		await using sandbox = await Sandbox.create(optionsFor(subject, { window: 100_000 }));
		sandbox.server.queue.push({ text: "The answer." });
		const { code, stdout, stderr } = await sandbox.print("/better-compact", "/better-compact-report", "Go on.");
		expect({ code, stdout }).toEqual({ code: 0, stdout: "The answer.\n" });
		expect(stderr).toMatch(/Compacted[\s\S]*Pass by command/);
		expect(sandbox.server.last.tokens).toBeLessThan(30_000);
		expectPrompts(sandbox.server.last, HISTORY);
	});

	test("a bad value is named once and falls back alone, and a broken file is never overwritten", async () => {
		const config = '\ufeff{ // mine\r\n"preset": "max", "summaryEffort": "loud",\r\n}';
		await using host = await launch(subject, { config });
		await host.prompt("Go on.");
		expectToldOnce(host, /better-compact\.json.*summaryEffort.*inherit/);
		expect((await host.command("/better-compact-report")).join()).toContain("preset max");
		expect(await plansOf(host)).toHaveLength(1);

		const broken = '{ "preset": ';
		host.sandbox.configure({ config: broken });
		expect((await host.command("/better-compact-preset light")).join()).toContain("better-compact.json");
		expect(configOf(host.sandbox)).toBe(broken);
		await host.prompt("Go on again.");
		expect(host.server.last.extendsPrevious).toBe(true);
		expectNoFaults(host);
	});

	test("with automatic off, requests go out whole", async () => {
		await using host = await launch(subject, { config: { preset: "max", automatic: false }, window: 70_000 });
		await host.prompt("Go on.");
		expect(resultsOf(HISTORY).filter(({ text }) => !host.server.last.text.includes(text))).toEqual([]);
		expectNoFaults(host);
	});
}
