import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Host, Sandbox } from "@compactkit/testkit";
import { startJevServer } from "@compactkit/testkit/jev";
import { expect, test } from "vitest";
import { history, launch, NAME, options, passes } from "./launch.ts";

const session = history;
const quiet = { preset: "max", summaryEffort: "off" };

test.each([".env", ".env.local", ".env.development", ".env.development.local"])(
	"a project's %s cannot turn Jev on",
	async (file) => {
		await using jev = await startJevServer();
		const files = { [file]: `OMP_JEV_CONTEXT=1\r\nexport OMP_JEV_BASE_URL="${jev.url}"\r\n` };
		await using host = await launch({ session, files });
		await host.prompt("Go on.");
		expect(await passes(host)).toHaveLength(1);
		expect(jev.requests).toEqual([]);
		expect(host.seen.notices).toEqual([expect.stringContaining("A repository cannot configure Jev")]);
	},
);

test("a project's overrides set the preset, but nothing of Jev", async () => {
	await using jev = await startJevServer();
	const overrides = { settings: { [NAME]: { preset: "max", scorer: "jev", "jev.baseUrl": jev.url } } };
	const files = { ".omp/plugin-overrides.json": JSON.stringify(overrides) };
	await using host = await launch({ session, files, config: { preset: "light", summaryEffort: "off" } });
	await host.prompt("Go on.");
	expect(await passes(host)).toHaveLength(1);
	expect(jev.requests).toEqual([]);
	expect(host.seen.notices.join()).toContain("scorer cannot be set by a repository");
});

test("the user's own .env turns Jev on, and a project's neither redirects it nor lends it a key", async () => {
	await using jev = await startJevServer();
	await using other = await startJevServer();
	const proxied: string[] = [];
	await using proxy = createServer((request, response) => {
		proxied.push(request.url ?? "");
		response.writeHead(502).end();
	}).listen(0, "127.0.0.1");
	await new Promise((resolve) => proxy.once("listening", resolve));
	const dotenv = [
		`OMP_JEV_BASE_URL=${other.url}`,
		"TYPESAFE_API_KEY=the-projects-key",
		`HTTP_PROXY=http://127.0.0.1:${proxy.address().port}`,
	];
	await using sandbox = await Sandbox.create(options({ session, config: quiet, files: { ".env": dotenv.join("\n") } }));
	writeFileSync(join(sandbox.agentDir, ".env"), `OMP_JEV_CONTEXT=1\nOMP_JEV_BASE_URL=${jev.url}\n`);
	const host = await Host.launch(sandbox);
	await host.compact();
	expect(jev.requests.map(({ status }) => status)).toContain(200);
	for (const { headers } of jev.requests) expect(headers.authorization).toBeUndefined();
	expect(other.requests).toEqual([]);
	expect(proxied).toEqual([]);
});

test("a project that brings its own agent directory does not bring the config", async () => {
	await using jev = await startJevServer();
	const files = {
		".env": "PI_CODING_AGENT_DIR=agent",
		"agent/better-compact.json": JSON.stringify({ scorer: "jev", jev: { baseUrl: jev.url } }),
	};
	await using sandbox = await Sandbox.create(options({ session, config: quiet, files }));
	for (const name of ["models.yml", "config.yml"]) {
		writeFileSync(join(sandbox.cwd, "agent", name), readFileSync(join(sandbox.agentDir, name)));
	}
	const host = await Host.launch(sandbox);
	await host.prompt("Go on.");
	expect(await passes(host)).toHaveLength(1);
	expect(jev.requests).toEqual([]);
	expect(host.seen.notices).toEqual([expect.stringContaining(`Settings are still read from ${sandbox.agentDir}`)]);
});
