import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { apiKey, serve } from "./fixtures.ts";

const example = join(import.meta.dirname, "../examples/score.ts");
// Without the workspace's own Node 24 on the path, `node` is the machine's, which may be as old as 20.
const PATH = process.env.PATH.split(delimiter)
	.filter((directory) => !directory.includes("node_modules"))
	.join(delimiter);
const runtimes = { Node: "node", Bun: join(import.meta.dirname, "../../../node_modules/.bin/bun") };

it("is the README's example", async () => {
	const readme = await readFile(join(import.meta.dirname, "../README.md"), "utf8");
	expect(readme).toContain(await readFile(example, "utf8"));
});

describe.each([
	["as one file", false],
	["in chunks", true],
])("the example, bundled %s", (_, splitting) => {
	let outdir = "";
	beforeAll(async () => {
		outdir = await mkdtemp(join(tmpdir(), "jev-example-"));
		await build({
			entryPoints: [example],
			outdir,
			outExtension: { ".js": ".mjs" },
			bundle: true,
			splitting,
			format: "esm",
			platform: "node",
			target: "node20",
			banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
		});
	});
	afterAll(() => rm(outdir, { recursive: true }));

	it.each(Object.keys(runtimes))("scores on %s, and follows no redirect", async (runtime) => {
		const { server } = await serve({ answer: ({ subject }) => (subject.call.includes("login") ? 0.9 : 0.1) });
		const env = { PATH, JEV_URL: server.url, TYPESAFE_API_KEY: apiKey };
		const run = () => promisify(execFile)(runtimes[runtime], ["score.mjs"], { cwd: outdir, env });
		expect(await run()).toEqual({ stdout: "CHANGELOG.md 0.1\nsrc/login.ts 0.9\n", stderr: "" });

		const { server: elsewhere } = await serve();
		server.fail("redirect", { headers: { location: elsewhere.url } });
		expect((await run()).stderr).toContain("redirects are not followed");
		expect(elsewhere.requests).toEqual([]);
	});
});
