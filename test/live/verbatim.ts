// `pnpm test:live`: the `verbatim` preset against a real Jev endpoint. It sends only the made-up conversation below.
import assert from "node:assert/strict";
import { Compactor, PRESETS } from "@compactkit/core-planner";
import { openaiCodec } from "@compactkit/core-planner/openai";
import { createJevScorer, resolveJevEndpoint } from "@compactkit/jev-scorer";

const { TYPESAFE_API_KEY: typesafe, OPENROUTER_API_KEY: openrouter, OMP_JEV_BASE_URL: baseUrl } = process.env;
if (!typesafe && !openrouter) {
	console.log("Skipped: set TYPESAFE_API_KEY or OPENROUTER_API_KEY to run against Jev.");
	process.exit();
}

function read(path, content) {
	const id = `call_${path.replace(/\W/g, "_")}`;
	const call = { id, type: "function", function: { name: "read", arguments: JSON.stringify({ path }) } };
	return [
		{ role: "assistant", content: null, tool_calls: [call] },
		{ role: "tool", tool_call_id: id, content },
	];
}

const changelog = Array.from({ length: 1000 }, (_, index) => `- 0.${1000 - index}.0: a new wording for the help text.`)
	.join("\n")
	.slice(0, 40_000);
const history = [
	{ role: "user", content: "What is the newest version in the changelog?" },
	...read("CHANGELOG.md", changelog),
	{ role: "assistant", content: "The newest version is 0.1000.0." },
	{
		role: "user",
		content: "Thanks, we are done with the changelog. Now fix the login test, and keep the API as it is.",
	},
	...read("test/login.test.ts", 'test("ignores case", () => expect(login("Ada")).toBe(true));'),
	...read("src/users.ts", 'export const users = new Set(["ada"]);'),
	...read("src/login.ts", "export const login = (name: string) => users.has(name);"),
];

const endpoint = resolveJevEndpoint({ baseUrl: baseUrl || undefined, keys: { typesafe, openrouter } });
const jev = createJevScorer(endpoint);
const scorings = [];
const compactor = new Compactor({
	codec: openaiCodec,
	preset: { ...PRESETS.verbatim, minChars: changelog.length },
	scorer: {
		async score(request) {
			scorings.push(await jev.score(request));
			return scorings.at(-1);
		},
	},
});
const sent = await compactor.prepare(history, { model: { window: 200_000 } });

// The planner scores locally what Jev does not, which would pass for success here.
const [scoring] = scorings;
assert.ifError(scoring?.failure?.message);
assert.ok(scoring?.scores.size, "Jev scored nothing.");
console.log(`${scoring.model} at ${endpoint.url} scored the stale read ${[...scoring.scores.values()].join(", ")}.`);

const [before, after] = [history, sent].map((messages) => JSON.stringify(messages).length);
assert.ok(before - after > changelog.length * 0.9, `The stale read stayed: ${before} -> ${after} characters.`);
const prompts = (messages) => messages.filter(({ role }) => role === "user");
assert.deepEqual(prompts(sent), prompts(history));
console.log(`Passed: ${before} -> ${after} characters, and every word of the user's stayed.`);
