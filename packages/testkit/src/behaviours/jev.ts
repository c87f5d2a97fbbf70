import { expect, test } from "vitest";
import { type JevFault, startJevServer } from "../jev/index.ts";
import { generateScript } from "../script/generate-script.ts";
import { expectNoFaults, expectNothingLost, expectPrefixHeld, expectPrompts, expectToldOnce } from "./checks.ts";
import { HISTORY, logAround, mapSteps, moreWork, resultsOf, startingWith, stepsOf } from "./scripts.ts";
import { compactionsOf, logOf, pathsIn, plansOf } from "./stored.ts";
import { CONFIG, launch, type Subject } from "./subject.ts";

const KEY = "loopback-jev-key";
const env = { TYPESAFE_API_KEY: KEY };
const SECRETS = [`ghp_${"a1B2".repeat(9)}`, "hunter2-Xk29fLq0pZ"];

const FAULTS: [name: string, fault: JevFault | undefined, cause: RegExp][] = [
	["a missing key", undefined, /key/i],
	["an outage", "outage", /503/],
	["a timeout", "hang", /\d+ ?ms/],
	["an HTML 403", "html-403", /403/],
	["a 429", "rate-limit", /429/],
	["a malformed answer", "malformed", /answer|reply/],
];

export function jev(subject: Subject): void {
	test("a key, a project's config and a project's .env are no consent", async () => {
		await using server = await startJevServer();
		const settings = { scorer: "jev", jev: { baseUrl: server.url } };
		await using host = await launch(subject, {
			config: { ...CONFIG, jev: settings.jev },
			env: { ...env, OPENROUTER_API_KEY: KEY, OMP_JEV_MIN_CHARS: "1" },
			files: {
				".pi/better-compact.json": JSON.stringify(settings),
				".omp/better-compact.json": JSON.stringify(settings),
				".env": `OMP_JEV_CONTEXT=1\nOMP_JEV_BASE_URL=${server.url}\n`,
			},
		});
		await host.compact();
		await host.play(moreWork(50));
		expect((await plansOf(host)).length).toBeGreaterThan(1);
		expect(server.requests).toEqual([]);
		expectToldOnce(host, /Jev is off/);
		expectNoFaults(host);
	});

	test("with consent it is sent no secret and no tool output, and each reduction is logged", async () => {
		await using server = await startJevServer({ apiKey: KEY });
		const command = `GITHUB_TOKEN=${SECRETS[0]} psql postgres://app:${SECRETS[1]}@db/app`;
		const call = { name: "bash", arguments: { command }, result: { text: logAround("done", 60) } };
		const session = startingWith([{ text: `I will use ${SECRETS[0]}.`, calls: [call] }]);
		await using host = await launch(subject, {
			session,
			env,
			config: { ...CONFIG, scorer: "jev", jev: { baseUrl: server.url } },
		});
		await host.prompt(`Go on, with the token ${SECRETS[0]}.`);

		expect(new Set(server.requests.map(({ status }) => status))).toEqual(new Set([200]));
		const sent = server.requests.map(({ text }) => text).join("\n");
		expect(sent).toContain("psql");
		const hidden = session.facts.filter(({ place }) => ["result", "report", "skill", "reasoning"].includes(place));
		// A file that the agent wrote and then read is among the inputs too.
		const inputs = JSON.stringify(stepsOf(session).map(({ calls }) => calls?.map((each) => each.arguments)));
		const starts = resultsOf(session)
			.map(({ text }) => JSON.stringify(text.slice(0, 80)).slice(1, -1))
			.filter((start) => !inputs.includes(start));
		const withheld = [...SECRETS, ...hidden.map(({ text }) => text), ...starts];
		expect(withheld.filter((text) => sent.includes(text))).toEqual([]);
		expectNoFaults(host);
		await host.stop();
		expect(logOf(host)).toMatch(/jev context: \d+->\d+ chars, dropped=[1-9]\d*, asks=[1-9]\d*, cacheHits=0/);
		expect(logOf(host)).not.toContain(KEY);
	});

	for (const [name, fault, cause] of FAULTS) {
		test(`with ${name} the turn goes on, the prefix holds, and the user is told once why`, async () => {
			await using server = await startJevServer({ apiKey: KEY });
			if (fault) server.fail(fault, { headers: { "retry-after": "0" } });
			const rewrites = { minChars: 1000, minRequestsBetweenRewrites: 6, maxRequestsBetweenRewrites: 6 };
			const timeoutMs = fault === "hang" ? 500 : undefined;
			await using host = await launch(subject, {
				window: 128_000,
				env: fault && env,
				config: { preset: "verbatim", scorer: "jev", jev: { baseUrl: server.url, timeoutMs, ...rewrites } },
			});
			await host.play(moreWork(10));
			expectToldOnce(host, /Jev/);
			expectToldOnce(host, cause);
			expect(await plansOf(host)).not.toEqual([]);
			await expectPrefixHeld(host);
			expectPrompts(host.server.last, HISTORY);
			expectNoFaults(host);
		});
	}

	test("under verbatim, ten windows play to the end, and each fact is visible or one read away", async () => {
		const window = 100_000;
		// Each result is a tenth of the window. Three at once, unanswered, would not fit in OMP's headroom near the end.
		const script = mapSteps(generateScript({ steps: 120, resultChars: 500, parallelCalls: 1 }), (step) => ({
			...step,
			calls: step.calls?.map(({ result, ...call }) => ({
				...call,
				result: result && { ...result, text: logAround(result.text, 800) },
			})),
		}));
		await using server = await startJevServer();
		await using host = await launch(subject, {
			window,
			session: undefined,
			config: {},
			env: { OMP_JEV_CONTEXT: "1", OMP_JEV_BASE_URL: server.url },
		});
		await host.play(script);

		const { last, sideCalls } = host.server;
		expect(
			host.server.countTokens(
				resultsOf(script)
					.map(({ text }) => text)
					.join(),
			),
		).toBeGreaterThan(10 * window);
		expect(server.requests).not.toEqual([]);
		expect(sideCalls).toEqual([]);
		expect(await compactionsOf(host)).not.toContain("host");
		expectPrompts(last, script);
		expectNothingLost(
			host,
			[script],
			pathsIn(last.text).filter((path) => path.endsWith(".txt")),
		);
		expectNoFaults(host);
	});
}
