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

		expect(host.server.problems).toEqual([]);
		expect(host.seen.extensionErrors).toEqual([]);
		const lost = script.turns.filter(({ prompt }) => !host.server.last.text.includes(prompt));
		const warnings = host.seen.notices.filter((notice) => JSON.stringify(notice).includes("prompts alone"));
		// Prompts may only be lost where they cannot fit, and then the user is told once.
		expect(warnings).toHaveLength(
			shape === "prompts near the window" ? Math.max(warnings.length && 1, lost.length && 1) : 0,
		);
		if (warnings.length === 0) expect(lost).toHaveLength(0);
	},
);
