// Wall time and tokens of one scoring, against a loopback server with 400 ms of latency and the documented rate limit.
import { startJevServer } from "@compactkit/testkit/jev";
import { createJevScorer } from "../src/index.ts";
import { conversation } from "../test/items.ts";

const rows = [];
for (const outputs of [50, 400, 2000, 5000, 8000]) {
	await using server = await startJevServer({ latencyMs: 400, rateLimited: true });
	const scorer = createJevScorer({ url: server.url, model: "jev-latest" });
	const items = conversation(outputs);
	const start = performance.now();
	const { scores, asks, inputTokens, failure } = await scorer.score({ task: "Fix the failing login test", items });
	const ms = Math.round(performance.now() - start);
	const refused = server.requests.filter(({ status }) => status === 429).length;
	rows.push({ outputs, scored: scores.size, asks, inputTokens, ms, refused, failure: failure?.kind });
}
console.table(rows);
