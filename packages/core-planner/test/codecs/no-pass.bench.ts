// The cost of a request with no pass, beside one structuredClone of its messages.
import { generateScript, ModelServer } from "@compactkit/testkit";
import { Compactor } from "../../src/index.ts";
import { CLIENTS } from "./agents.ts";

const RUNS = 101;
const median = (times: number[]) => times.sort((a, b) => a - b)[RUNS >> 1] ?? Number.NaN;

const rows = [];
for (const { name, id, client, reasoningRate } of CLIENTS) {
	await using server = await ModelServer.start();
	const model = { id, window: 100_000 };
	const history: unknown[] = [];
	const compactor = new Compactor({ codec: client.codec });
	const ask = client.agent({ server, compactor, history, model });
	for (const turn of generateScript({ steps: 500, imageRate: 0.02, reasoningRate }).turns) {
		server.queue.push(...turn.steps);
		await ask(turn);
	}
	const cases = {
		"under a plan": [compactor, model],
		"no plan": [new Compactor({ codec: client.codec }), { window: 1e7 }],
	} as const;
	for (const [state, [timed, model]] of Object.entries(cases)) {
		const clones = [];
		const requests = [];
		for (let run = 0; run < RUNS; run++) {
			const start = performance.now();
			const messages = structuredClone(history);
			const cloned = performance.now();
			await timed.prepare(messages, { model });
			requests.push(performance.now() - cloned);
			clones.push(cloned - start);
		}
		const [ms, cloneMs] = [median(requests), median(clones)];
		const ratio = (ms / cloneMs).toFixed(2);
		rows.push({ name, state, messages: history.length, ms: ms.toFixed(2), cloneMs: cloneMs.toFixed(2), ratio });
	}
}
console.table(rows);
