import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Host, Sandbox } from "@compactkit/testkit";
import { expect, test } from "vitest";
import { ENTRY, history, launch, NAME, options, PACKAGE, passes } from "./launch.ts";

const installed = () => Sandbox.create(options({ extensions: [], install: [PACKAGE], session: history }));

test("installs, passes the doctor, takes its settings and logs through OMP", async () => {
	await using sandbox = await installed();
	expect((await sandbox.cli("plugin", "doctor")).code).toBe(0);
	expect((await sandbox.cli("plugin", "config", "set", NAME, "preset", "huge")).code).toBe(1);
	expect((await sandbox.cli("plugin", "config", "set", NAME, "preset", "max")).code).toBe(0);
	const host = await Host.launch(sandbox);
	expect(await host.command("/better-compact-preset")).toEqual([expect.stringContaining("preset is max")]);
	await host.prompt("Go on.");
	expect(await passes(host)).toHaveLength(1);
	await host.stop();
	const logs = join(sandbox.home, ".omp/logs");
	const log = readdirSync(logs).flatMap((name) =>
		name.endsWith(".log") ? readFileSync(join(logs, name), "utf8") : [],
	);
	expect(log.join("\n")).toMatch(/pass \(\w+\): \d+->\d+ tokens/);
});

test("the manifest's settings agree with the schema of the config", () => {
	const read = (path: string) => JSON.parse(readFileSync(join(PACKAGE, path), "utf8"));
	const schema = read("../../packages/host-kit/better-compact.schema.json");
	for (const [key, setting] of Object.entries(read("package.json").omp.settings)) {
		const own = key.split(".").reduce((section, name) => section.properties[name], schema);
		// OMP reads a boolean that it does not know, such as `True`, as false. It refuses an unknown choice.
		expect(setting.values, key).toEqual(own.type === "boolean" ? ["true", "false"] : own.enum);
		expect([setting.min, setting.max], key).toEqual([own.minimum, own.maximum]);
		if (setting.type !== "string") expect(String(setting.default), key).toBe(String(own.default));
	}
});

test("tells of a second copy, an old plugin, and compaction that is switched off", async () => {
	await using sandbox = await installed();
	const old = join(sandbox.home, "old");
	mkdirSync(old);
	const manifest = { name: "omp-jev-compaction", version: "1.0.0", omp: { extensions: ["./index.js"] } };
	writeFileSync(join(old, "package.json"), JSON.stringify(manifest));
	writeFileSync(join(old, "index.js"), "export default () => {};");
	await sandbox.cli("plugin", "install", old);
	cpSync(join(ENTRY, ".."), join(sandbox.home, "copy"), { recursive: true });
	sandbox.configure({
		extensions: [join(sandbox.home, "copy/index.js")],
		settings: { compaction: { enabled: false } },
	});
	const host = await Host.launch(sandbox);
	await host.prompt("Go on.");
	expect(host.seen.notices.toSorted()).toEqual(
		["Another compaction plugin", "switched off", "loaded twice"].map((words) => expect.stringContaining(words)),
	);
});

test("side calls get OMP's secret masking", async () => {
	const secret = "hunter2-correct-horse-battery";
	const turns = history.turns.map((turn) => ({
		...turn,
		steps: turn.steps.map((step) => ({ ...step, text: `I use ${secret} here. ${step.text ?? ""}`.repeat(8) })),
	}));
	const settings = { secrets: { enabled: true } };
	await using host = await launch({ session: { turns }, settings, env: { DEPLOY_TOKEN: secret }, config: {} });
	await host.compact();
	expect(host.server.sideCalls.map(({ text }) => text).join()).toContain("I use");
	for (const { text } of host.server.requests) expect(text).not.toContain(secret.slice(0, 9));
});
