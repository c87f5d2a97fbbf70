import { generateScript } from "@compactkit/testkit";
import { expect, test } from "vitest";
import { compactions, expectNoFaults, launch, passes } from "./launch.ts";

test.each([
	{ protocol: "anthropic-messages", appendOnly: false },
	{ protocol: "openai-responses", appendOnly: true },
] as const)("failure 17: prunes, then commits at no cost to the cache: $protocol", async (options) => {
	const script = generateScript({ steps: 150 });
	await using host = await launch(options);
	await host.play(script);

	expectNoFaults(host);
	expect(await compactions(host)).toEqual(["ours", "ours"]);
	// OMP has blanked some reads in its store, and that has not broken the prefix either.
	expect((await host.entries()).some(({ message }) => message?.prunedAt)).toBe(true);
	const reasons = (await passes(host)).map(({ data }) => data.reason);
	expect(new Set(reasons)).toEqual(new Set(["trigger"]));
	expect(host.server.agentRequests.filter((request) => !request.extendsPrevious)).toHaveLength(reasons.length);
	for (const { prompt } of script.turns) expect(host.server.last.text).toContain(prompt);
	const { usage, tokens } = host.server.last;
	expect(usage.cacheRead / tokens).toBeGreaterThan(0.8);

	// On the Responses API, OMP itself words the first request after a resume differently.
	if (options.protocol === "openai-responses") return;
	await host.restart();
	await host.prompt("Go on.");
	expect(host.server.last.usage.cacheRead).toBeGreaterThan(tokens / 2);
});
