import { join } from "node:path";
import { startJevServer } from "@compactkit/testkit/jev";
import { expect, test } from "vitest";
import { run } from "./support/workspace.ts";

// The script of `pnpm test:live`, against a loopback server.
const check = (env) => run(process.execPath, [join(import.meta.dirname, "live/verbatim.ts")], { env });
const against = ({ url }) => check({ TYPESAFE_API_KEY: "test-key", OMP_JEV_BASE_URL: url });

test("the live check says that it needs a key", async () => {
	await using jev = await startJevServer();
	expect((await check({ OMP_JEV_BASE_URL: jev.url })).stdout).toContain("Skipped");
	expect(jev.requests).toEqual([]);
});

test("the live check passes where Jev finds the read stale", async () => {
	await using jev = await startJevServer({ apiKey: "test-key", answer: () => 0.05 });
	expect((await against(jev)).stdout).toContain("Passed");
});

test.each([
	["keeps the read", { answer: () => 0.9 }, "The stale read stayed"],
	["refuses the key", { apiKey: "another-key" }, "401"],
])("the live check fails where Jev %s", async (_, options, message) => {
	await using jev = await startJevServer(options);
	await expect(against(jev)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
