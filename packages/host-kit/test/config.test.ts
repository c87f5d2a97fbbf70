import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { configPath, type LoadOptions, loadConfig, saveSetting } from "../src/config/index.ts";
import { SETTINGS } from "../src/config/settings.ts";

let agentDir: string;
let path: string;
beforeEach(() => {
	agentDir = fs.mkdtempSync(join(tmpdir(), "config-"));
	path = configPath(agentDir);
});
afterEach(() => fs.rmSync(agentDir, { recursive: true }));

function load(content?: unknown, options: Partial<LoadOptions> = {}) {
	const isRaw = typeof content === "string" || content instanceof Buffer;
	if (content !== undefined) fs.writeFileSync(path, isRaw ? content : JSON.stringify(content));
	return loadConfig({ agentDir, cwd: "/home/u/work/app", ...options, env: { HOME: "/home/u", ...options.env } });
}
function project(content: unknown) {
	const projectFile = join(agentDir, "project.json");
	fs.writeFileSync(projectFile, JSON.stringify(content));
	return projectFile;
}

describe("files", () => {
	it.each([undefined, "", " \r\n", "\uFEFF", "// later\n", "{}"])("gives the defaults for %j", (text) => {
		expect(load(text)).toEqual({
			config: {
				automatic: true,
				preset: "auto",
				summaryEffort: "inherit",
				ompCompactionOwner: "better-compact",
				scorer: "local",
				custom: {
					triggerPercent: 85,
					targetPercent: 35,
					recentToolTokens: 40_000,
					summarizerConcurrency: 4,
					prefixSummary: false,
				},
				keep: { tools: [], paths: [] },
				spill: { enabled: true, dir: join(agentDir, "better-compact/spill"), keepDays: 14, maxMegabytes: 1000 },
				jev: expect.objectContaining({
					enabled: false,
					perRequest: true,
					timeoutMs: 10_000,
					minChars: 150_000,
					keepThreshold: 0.2,
				}),
			},
			sources: {},
			problems: [],
		});
	});

	it.each([
		'\uFEFF{\r\n"preset": "max",\r\n\r\n"custom": {"targetPercent": 20}\r\n}\r\n',
		'/* mine */ {"preset": "max", // deep\n"custom": {"targetPercent": 20,},}',
		'{"Preset": " MAX ", "CUSTOM": {"targetpercent": "20"}}',
		'{"preset": "max", "custom.targetPercent": 20, "$schema": "x", "theirs": {"a": 1}, "__proto__": {"automatic": false}}',
	])("reads %j as the clean file", (text) => {
		expect(load(text)).toEqual(load({ preset: "max", custom: { targetPercent: 20 } }));
		expect(load(text).config).toMatchObject({ preset: "max", custom: { targetPercent: 20 } });
	});

	it.each([
		["comma expected at line 2, column 1", '{"preset": "max"\n"automatic": false}'],
		["must hold an object", "[]"],
		["utf-8", Buffer.from('\uFEFF{"preset": "max"}', "utf16le")],
		["limit of 1 MB", `{}${" ".repeat(1e6)}`],
		["limit of 32 levels", `{"a":${"[".repeat(500_000)}`],
	])("neither uses nor overwrites a file that it refuses with: %s", (cause, content) => {
		const { config, problems } = load(content);
		expect(config.preset).toBe("auto");
		expect(problems).toEqual([expect.stringContaining(cause)]);
		expect(() => saveSetting(agentDir, "preset", "light")).toThrow(cause);
		expect(fs.readFileSync(path).equals(Buffer.from(content))).toBe(true);
	});

	it("expands ~, and keeps a relative spill.dir out of the project", () => {
		const { config } = load({ spill: { dir: "~/spill" }, keep: { paths: ["~/notes/**", "~draft"] } });
		expect([config.spill.dir, config.keep.paths]).toEqual(["/home/u/spill", ["/home/u/notes/**", "~draft"]]);
		expect(load({ spill: { dir: "cut" } }).config.spill.dir).toBe(join(agentDir, "cut"));
	});
});

describe("problems", () => {
	it("names a bad value's file, key and allowed values, and keeps the other keys", () => {
		const { config, problems } = load({ preset: "huge", custom: { targetPercent: 0, triggerPercent: 70 } });
		expect(config).toMatchObject({ preset: "auto", custom: { targetPercent: 35, triggerPercent: 70 } });
		expect(problems).toEqual([
			`${path}: preset must be one of auto, light, moderate, max, custom, verbatim, but is "huge". It is ignored.`,
			`${path}: custom.targetPercent must be a number from 1 to 98, but is 0. It is ignored.`,
		]);
	});

	it.each([
		[{ presett: "max" }, "presett is not a setting, but preset is"],
		[{ custom: { target_percent: 20 } }, "but custom.targetPercent is"],
		[{ triggerPercent: 70 }, "but custom.triggerPercent is"],
		[{ spill: false }, "spill must be an object"],
		[{ preset: "max", Preset: "light" }, "preset is set more than once"],
		[{ jev: { apiKey: "x" } }, "TYPESAFE_API_KEY"],
		[
			{ custom: { triggerPercent: 30 } },
			"(35) must be below custom.triggerPercent (30). custom.triggerPercent is ignored",
		],
		[{ custom: { triggerPercent: 60, targetPercent: 60 } }, "custom.targetPercent is ignored"],
		[{ jev: { minRequestsBetweenRewrites: 50 } }, "(50) must not be above"],
	])("explains %j", (content, problem) => {
		expect(load(content).problems).toEqual([expect.stringContaining(problem)]);
	});

	it("repeats no secret and no terminal escape", () => {
		const { problems } = load({
			preset: "sk-or-v1-5ec2e7",
			scorer: "\u001b[2J",
			"preset\u001b": 1,
			jev: { baseUrl: "me:5ec2e7@host" },
		});
		expect(problems).toHaveLength(4);
		expect(problems.join()).not.toMatch(/5ec2e7|\p{Cc}/u);
	});

	it("gives a consistent config whatever the values", () => {
		const value = fc.oneof(fc.jsonValue(), fc.nat(100), fc.string());
		const record = fc.dictionary(fc.constantFrom(...SETTINGS.map(({ key }) => key)), value);
		const property = fc.property(record, record, (file, user) => {
			const { custom, jev } = load(file, { pluginSettings: { user }, env: { OMP_JEV_CONTEXT: "1" } }).config;
			return (
				custom.targetPercent < custom.triggerPercent && jev.minRequestsBetweenRewrites <= jev.maxRequestsBetweenRewrites
			);
		});
		fc.assert(property, { seed: 1, numRuns: 300 });
	});
});

describe("layers", () => {
	it("takes each key from the strongest layer that has a good value", () => {
		const { config, sources } = load(
			{ preset: "light", automatic: true, summaryEffort: "low", spill: { keepDays: 3 }, jev: { minChars: 1 } },
			{
				env: { OMP_JEV_MIN_CHARS: "3", OMP_JEV_SPILL: "0", OMP_JEV_MODEL: "" },
				projectFile: project({ preset: "max", summaryEffort: "bad" }),
				pluginSettings: {
					project: { preset: "moderate", automatic: "false" },
					user: { automatic: true, summaryEffort: "off", "jev.minChars": 2, "keep.tools": "task, mcp_*" },
				},
			},
		);
		expect(config).toMatchObject({ preset: "max", automatic: false, summaryEffort: "off", jev: { minChars: 3 } });
		expect(config).toMatchObject({ keep: { tools: ["task", "mcp_*"] }, spill: { enabled: false, keepDays: 3 } });
		expect(Object.fromEntries(Object.entries(sources).map(([key, { layer }]) => [key, layer]))).toEqual({
			"jev.minChars": "environment",
			"spill.enabled": "environment",
			preset: "project",
			automatic: "projectPluginSettings",
			summaryEffort: "pluginSettings",
			"keep.tools": "pluginSettings",
			"spill.keepDays": "global",
		});
	});

	it("lets no repository set scorer, jev or spill, however it spells them", () => {
		const { config, problems } = load(undefined, {
			projectFile: project({ Scorer: "jev", JEV: { model: "m" }, "spill.dir": "/x" }),
			pluginSettings: { project: { scorer: "jev", "Jev.Model": "m", spill: { enabled: false } } },
		});
		expect(config).toEqual(load().config);
		expect(problems).toEqual(Array(6).fill(expect.stringContaining("cannot be set by a repository")));
	});
});

describe("consent to Jev", () => {
	it.each([
		[{}, { TYPESAFE_API_KEY: "k" }, false, true, "auto"],
		[{ scorer: "jev" }, {}, true, true, "auto"],
		[{}, { OMP_JEV_CONTEXT: "1" }, true, true, "verbatim"],
		[{ preset: "auto", scorer: "local" }, { OMP_JEV_CONTEXT: "1" }, true, true, "auto"],
		[{ scorer: "jev" }, { OMP_JEV_CONTEXT: "0" }, true, false, "auto"],
		[{}, { OMP_JEV_CONTEXT: "0" }, false, false, "auto"],
		[{}, { OMP_JEV_CONTEXT: "maybe" }, false, true, "auto"],
	])("resolves %j with %j", (file, env, enabled, perRequest, preset) => {
		expect(load(file, { env }).config).toMatchObject({ preset, jev: { enabled, perRequest } });
	});

	it.each([
		[["~/work"], true],
		[["~/work/"], true],
		[["/other", "**/app"], true],
		[["~/work/*"], true],
		[["~/wor"], false],
		[["~/work/app/sub"], false],
		[[], false],
	])("is limited by the directories %j", (directories, enabled) => {
		expect(load({ scorer: "jev", jev: { directories } })).toMatchObject({ config: { jev: { enabled } }, problems: [] });
	});

	it.each([
		{ jev: { directories: ["!~/work"] } },
		{ jev: { directory: ["/other"] } },
		{ jev: { baseUrl: "localhost:11434" } },
		{ jev: { provider: "other" } },
		{ jev: [] },
		'{"jev": {"directories": ["/other"]',
	])("is withheld where %j fails to limit it", (content) => {
		const { config, problems } = load(content, { env: { OMP_JEV_CONTEXT: "1" } });
		expect([config.jev.enabled, problems.at(-1)]).toEqual([false, expect.stringContaining("Jev stays off")]);
	});

	it("tells someone with Jev's variables that it is off", () => {
		const env = { OMP_JEV_MODEL: "m" };
		expect(load({}, { env }).notice).toContain("Jev is off, though the environment sets OMP_JEV_MODEL");
		expect(load({ scorer: "jev" }, { env }).notice).toBeUndefined();
	});
});

describe("saveSetting", () => {
	it.each([
		["", '{\n  "custom": {\n    "targetPercent": 20\n  }\n}\n'],
		["// mine", '// mine\n{\n  "custom": {\n    "targetPercent": 20\n  }\n}\n'],
		['{"Custom": {"TargetPercent": 5 /* low */,}, "x": 1}', '{"Custom": {"TargetPercent": 20 /* low */,}, "x": 1}'],
		[
			'{\r\n\t"Custom": {\r\n\t\t"x": 1 // mine\r\n\t}\r\n}',
			'{\r\n\t"Custom": {\r\n\t\t"targetPercent": 20,\r\n\t\t"x": 1 // mine\r\n\t}\r\n}',
		],
	])("edits %j in place", (before, after) => {
		fs.writeFileSync(path, before);
		saveSetting(agentDir, "custom.targetPercent", "20");
		expect(fs.readFileSync(path, "utf8")).toBe(after);
	});

	it.each(["{ // mine\n}", '{ // mine\n"x": 1}', '{"custom": { /* mine */ },}'])("keeps the comment in %j", (text) => {
		fs.writeFileSync(path, text);
		saveSetting(agentDir, "custom.targetPercent", 20);
		expect(fs.readFileSync(path, "utf8")).toContain("mine");
		expect(load()).toMatchObject({ config: { custom: { targetPercent: 20 } }, problems: [] });
	});

	it("makes a missing agent directory", () => {
		saveSetting(join(agentDir, "new"), "preset", "Max");
		expect(load(undefined, { agentDir: join(agentDir, "new") }).config.preset).toBe("max");
	});

	it("writes through a symlink, and leaves a broken one alone", () => {
		const target = join(agentDir, "project.json");
		fs.symlinkSync(target, path);
		expect(() => saveSetting(agentDir, "preset", "max")).toThrow("symlink");
		project({ preset: "light" });
		saveSetting(agentDir, "preset", "max");
		expect([fs.readlinkSync(path), fs.readFileSync(target, "utf8")]).toEqual([target, '{"preset":"max"}']);
	});

	it("refuses a bad value", () => {
		expect(() => saveSetting(agentDir, "preset", "huge")).toThrow("preset must be one of auto");
		expect(fs.existsSync(path)).toBe(false);
	});
});
