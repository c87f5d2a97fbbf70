import { createJevScorer, resolveJevEndpoint } from "@compactkit/jev-scorer";

const scorer = createJevScorer(
	resolveJevEndpoint({
		baseUrl: process.env.JEV_URL, // only for a self-hosted server
		keys: { typesafe: process.env.TYPESAFE_API_KEY, openrouter: process.env.OPENROUTER_API_KEY },
	}),
);

const { scores, failure } = await scorer.score({
	task: "Fix the failing login test",
	items: [
		{ kind: "user", text: "The login test fails since Monday." },
		...["CHANGELOG.md", "src/login.ts"].map((path) => ({
			kind: "call" as const,
			id: path,
			tool: "read",
			input: { path },
			output: "Only the length of this text is sent.",
			isError: false,
			judge: true,
		})),
	],
});

if (failure) console.error(failure.message);
for (const [id, probability] of scores) console.log(id, probability);
