import { expectNoFaults, launch, pathsIn } from "@compactkit/testkit/behaviours";
import { describe, expect, test } from "vitest";
import { BOTH, fixture, PACKAGE, PI_1 } from "./subjects.ts";

const PROJECT_FILE = ".pi/better-compact.json";

describe.each(BOTH)("$host", (pi) => {
	test("once installed, it takes the project's preset but not its place for files", async () => {
		await using host = await launch(pi, {
			install: [PACKAGE],
			extensions: [],
			config: { preset: "light", summaryEffort: "off" },
			files: { [PROJECT_FILE]: JSON.stringify({ preset: "max", spill: { enabled: false } }) },
		});
		await host.prompt("Go on.");
		expect(host.seen.notices).toEqual([expect.stringMatching(/\.pi\/better-compact\.json.*spill/)]);
		expect(pathsIn(host.server.last.text)).not.toEqual([]);
		expect(await host.command("/better-compact-preset moderate")).toEqual([expect.stringContaining("overrides it")]);
		expect((await host.command("/better-compact-report")).join()).toContain("preset max");
		expectNoFaults(host);
	});

	test("failure 21: it tells once of the old plugin, compaction that is off, and another recall tool", async () => {
		await using host = await launch(pi, {
			extensions: [fixture("old-plugin"), pi.entry, fixture("other-recall")],
			settings: { compaction: { enabled: false } },
		});
		await host.prompt("Go on.");
		expect(host.seen.notices).toEqual([
			expect.stringContaining("switched off"),
			expect.stringContaining("still loaded"),
			expect.stringContaining("tool named recall"),
		]);
		expect(host.server.last.text).toContain("[compactkit");
		expect(host.server.last.text).not.toMatch(/recall (tool|ref)/);
		expectNoFaults(host);
	});
});

test("pi 1.x: a project's config counts only once the project is trusted", async () => {
	const files = { [PROJECT_FILE]: '{ "preset": "light" }', ".pi/settings.json": "{}" };
	await using host = await launch(PI_1, { files });
	expect((await host.command("/better-compact-report")).join()).toContain("preset max");
	await host.restart({ args: ["--approve"] });
	expect((await host.command("/better-compact-report")).join()).toContain("preset light");
});
