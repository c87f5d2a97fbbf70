import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { generateScript, HOSTS, Host, Sandbox, toSessionFile } from "@compactkit/testkit";
import { startJevServer } from "@compactkit/testkit/jev";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveWorkingTree } from "./support/git-server.ts";
import { setUpNpm } from "./support/npm-user.ts";
import { packAll } from "./support/packs.ts";
import { serveRegistry } from "./support/registry.ts";
import { ENTRY_POINTS, PUBLISHED, ROOT, run } from "./support/workspace.ts";

const NODE_20 = join(ROOT, "test/node_modules/node/bin/node");
const BUN = join(ROOT, "node_modules/.bin/bun");
const WINDOW = 64_000;
/** Past the trigger of `max`, and short of the hosts' own compaction. */
const history = generateScript({ steps: 66 });

const scratch = mkdtempSync(join(tmpdir(), "compactkit-install-"));
const cache = join(scratch, "npm-cache");
let registry: { url: string; close(): void };
let git: typeof registry;

beforeAll(async () => {
	[registry, git] = await Promise.all([packAll(scratch).then(serveRegistry), serveWorkingTree(scratch)]);
});

afterAll(() => {
	registry?.close();
	git?.close();
	rmSync(scratch, { recursive: true });
});

describe.each(HOSTS)("%s", (name) => {
	const isOmp = name === "omp";
	const plugin = isOmp ? "omp-plugin" : "pi-plugin";
	const sources = {
		"by name": () => `${isOmp ? "" : "npm:"}@compactkit/${plugin}`,
		"from a git URL": () => `${isOmp ? "" : "git:"}${git.url}`,
		"from a folder": () => join(ROOT, "apps", plugin),
	};

	test.concurrent.for(Object.keys(sources))("installs the plugin %s and compacts", async (route, { expect }) => {
		// Jev is on because its code and dependencies load late, so nothing else would miss them.
		await using jev = await startJevServer();
		const config = { summaryEffort: "off", scorer: "jev", jev: { baseUrl: jev.url }, ...(!isOmp && { preset: "max" }) };
		await using sandbox = await Sandbox.create({ host: name, window: WINDOW, session: history, config });
		sandbox.configure({ env: setUpNpm({ home: sandbox.home, registry: registry.url, cache }) });

		const { code, stdout, stderr } = await sandbox.cli(...sandbox.profile.installArgs, sources[route]());
		expect(code, stdout + stderr).toBe(0);
		expect(stdout + stderr).not.toMatch(/approv|blocked/i);
		if (isOmp) {
			const installedAs = route === "from a git URL" ? "compactkit" : "@compactkit/omp-plugin";
			expect(await sandbox.cli("plugin", "config", "set", installedAs, "preset", "max")).toMatchObject({ code: 0 });
		}

		const host = await Host.launch(sandbox);
		await host.prompt("Go on.");
		expect([...host.server.problems, ...host.seen.extensionErrors]).toEqual([]);
		expect(await host.command("/better-compact-preset")).toEqual([expect.stringContaining("preset is max")]);
		const entries = await host.entries();
		expect(entries.map(({ customType }) => customType)).toContain("better-compact-plan");
		expect(jev.requests[0]?.status).toBe(200);
		expect(host.server.last.tokens).toBeLessThan(WINDOW * 0.4);
		for (const { prompt } of history.turns) expect(host.server.last.text).toContain(prompt);
	});
});

/** A new project with these packages from npm. Gives its folder, and a way to run programs there with Node 20. */
async function projectWith(names) {
	const cwd = mkdtempSync(join(scratch, "project-"));
	const home = join(cwd, "home");
	mkdirSync(home);
	writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
	const npmEnv = { PATH: process.env.PATH, HOME: home, ...setUpNpm({ home, registry: registry.url, cache }) };
	await run("npm", ["install", ...names], { cwd, env: npmEnv });
	const PATH = [join(NODE_20, ".."), process.env.PATH].join(delimiter);
	return { cwd, exec: (file, args, env = {}) => run(file, args, { cwd, env: { PATH, HOME: home, ...env } }) };
}

describe("installed with npm", () => {
	let project: Awaited<ReturnType<typeof projectWith>>;
	beforeAll(async () => {
		project = await projectWith(PUBLISHED.filter(({ exports, bin }) => exports || bin).map(({ name }) => name));
		expect((await project.exec("node", ["--version"])).stdout).toMatch(/^v20\./);
	});

	test("every entry point loads on Node 20, with the exports of its source", async () => {
		const list = "for (const name of process.argv.slice(1)) console.log(Object.keys(await import(name)).join())";
		const specifiers = ENTRY_POINTS.map(({ specifier }) => specifier);
		const { stdout } = await project.exec("node", ["--input-type=module", "--eval", list, ...specifiers]);
		const modules = await Promise.all(ENTRY_POINTS.map(({ source }) => import(source)));
		expect(stdout.trimEnd().split("\n")).toEqual(modules.map((module) => Object.keys(module).sort().join()));
	});

	test("every entry point has types that resolve", async () => {
		const lines = ENTRY_POINTS.map(({ specifier }, index) => `export * as entry${index} from "${specifier}";`);
		lines.push(
			'import { Compactor } from "@compactkit/core-planner";',
			"// @ts-expect-error It needs a codec, which types that had decayed to `any` would not notice.",
			"new Compactor({});",
		);
		writeFileSync(join(project.cwd, "types.ts"), lines.join("\n"));
		const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "types.ts"];
		const result = await project.exec(join(ROOT, "node_modules/.bin/tsc"), options).catch((failure) => failure);
		expect(result.stdout + result.stderr).toBe("");
	});

	test("the planner cuts, spills and searches on Node 20", async () => {
		copyFileSync(join(import.meta.dirname, "support/use-libraries.js"), join(project.cwd, "use-libraries.js"));
		const { sent, recalled } = JSON.parse((await project.exec("node", ["use-libraries.js"])).stdout);
		const line = "file 3 line 150 ";
		expect(sent).toContain("Read the files.");
		expect(sent).not.toContain(line);
		expect(recalled).toContain(line);
		const spill = join(project.cwd, "spill");
		expect(readdirSync(spill).map((file) => readFileSync(join(spill, file), "utf8"))).toContainEqual(
			expect.stringContaining(line),
		);
	});

	test("the CLI replays a session on Node 20", async () => {
		writeFileSync(join(project.cwd, "session.jsonl"), toSessionFile(history, { cwd: project.cwd }));
		const args = ["replay", "session.jsonl", "--window", String(WINDOW), "--preset", "max"];
		const { stdout } = await project.exec(join(project.cwd, "node_modules/.bin/compactkit"), args);
		expect(stdout).toMatch(/^\s*max\s.*\$\d/m);
	});
});

test("the scorer, installed alone, runs its README's example on Node 20 and Bun", async () => {
	const { cwd, exec } = await projectWith(["@compactkit/jev-scorer"]);
	expect(readdirSync(join(cwd, "node_modules/@compactkit"))).toEqual(["jev-scorer"]);
	const readme = readFileSync(join(cwd, "node_modules/@compactkit/jev-scorer/README.md"), "utf8");
	writeFileSync(join(cwd, "example.js"), stripTypeScriptTypes(readme.match(/```ts\n(.*?)```/s)[1]));
	await using jev = await startJevServer({ answer: ({ subject }) => (subject.call.includes("login") ? 0.9 : 0.1) });
	for (const runtime of [NODE_20, BUN]) {
		const output = await exec(runtime, ["example.js"], { JEV_URL: jev.url });
		expect(output).toEqual({ stdout: "CHANGELOG.md 0.1\nsrc/login.ts 0.9\n", stderr: "" });
	}
});
