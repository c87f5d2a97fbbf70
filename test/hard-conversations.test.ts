import { join } from "node:path";
import { generateScript, Host, hardShapes } from "@compactkit/testkit";
import { expect, test } from "vitest";

const SETUPS = [
	["pi-1", 32_000],
	["omp", 64_000],
	["pi-0.73", 32_000],
	["pi-1", 64_000],
	["pi-0.73", 64_000],
	["pi-1", 1_000_000],
	["pi-0.73", 1_000_000],
	["omp", 1_000_000],
];

const TOO_MANY_PROMPTS = "prompts larger than the window";

// Each shape runs on one host in a small window. `pnpm test:hard` runs each on all.
const cases = Object.keys(hardShapes(0)).flatMap((shape, index) =>
	(process.env.ALL_SETUPS ? SETUPS : [SETUPS[index % 3]]).map(([host, window]) => ({ shape, host, window })),
);

test.each(cases)(
	"$shape plays to its end in $host at $window tokens",
	{ timeout: 900_000 },
	async ({ shape, host: name, window }) => {
		const script = generateScript(hardShapes(window)[shape]);
		await using host = await Host.launch({
			host: name,
			window,
			protocol: shape === "repeated call ids" ? "openai-completions" : "anthropic-messages",
			extensions: [join(import.meta.dirname, "../apps", name === "omp" ? "omp-plugin" : "pi-plugin", "dist/index.js")],
		});
		await host.play(script);

		expect(host.seen.extensionErrors).toEqual([]);
		const warnings = host.seen.notices.filter((notice) => JSON.stringify(notice).includes("prompts alone"));
		// Only where the prompts cannot fit may anything go wrong, and then the user is told once what to do.
		expect(warnings).toHaveLength(shape === TOO_MANY_PROMPTS ? 1 : 0);
		if (shape === TOO_MANY_PROMPTS) return;
		expect(host.server.problems).toEqual([]);
		expect(script.turns.filter(({ prompt }) => !host.server.last.text.includes(prompt)).length).toBe(0);
	},
);
