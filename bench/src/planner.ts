// Times the planner against one structuredClone of the same messages, which is what both hosts do before each request.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Compactor } from "@compactkit/core-planner";
import { createHostCodec, PI_DIALECT } from "@compactkit/host-kit/sessions";
import { createSpillStore } from "@compactkit/spill-store";
import { generateScript, type PiMessage, toPiMessages } from "@compactkit/testkit";
import { createArchive } from "@compactkit/transcripts";
import { median, round, timed } from "./measure.ts";

const MESSAGES_PER_STEP = 2.2;
const ROUNDS = 5;
const STEPS_PER_ROUND = 20;
// The prompts of the largest conversation need this much.
const info = { model: { window: 1_000_000, prices: { input: 3, cacheRead: 0.3, cacheWrite: 3.75 } } };

async function liveBytes(): Promise<number> {
	await setImmediate();
	const bun: unknown = Reflect.get(globalThis, "Bun");
	if (bun instanceof Object && "gc" in bun && typeof bun.gc === "function") return bun.gc(true);
	globalThis.gc?.();
	const { heapUsed, arrayBuffers } = process.memoryUsage();
	return heapUsed + arrayBuffers;
}

/** As JSON, so that strings are flat when parsed, as a host's are. The usage is left out: it describes uncut requests. */
function generate(size: number): string {
	const messages = toPiMessages(generateScript({ seed: size, steps: Math.round(size / MESSAGES_PER_STEP) }));
	return JSON.stringify(messages, (key, value) => (key === "cacheRead" || key === "cacheWrite" ? 0 : value));
}

async function measure(size: number): Promise<Record<string, number>> {
	const json = generate(size);
	// Flattens the text, which would otherwise happen between the two readings.
	json.charCodeAt(json.length >> 1);
	const empty = await liveBytes();
	const all: PiMessage[] = JSON.parse(json);
	const loaded = await liveBytes();
	const replies = all.flatMap(({ role }, index) => (role === "assistant" ? [index] : []));
	const upTo = (turn: number): PiMessage[] => all.slice(0, replies.at(-1 - (ROUNDS - turn) * STEPS_PER_ROUND));

	const directory = mkdtempSync(join(tmpdir(), "compactkit-bench-"));
	const store = createSpillStore({ directory });
	const archive = createArchive({ directory });
	const compactor = new Compactor({ codec: createHostCodec<PiMessage>(PI_DIALECT), store, archive, recallTool: true });
	const first = await timed(() => compactor.prepare(upTo(0), info));
	const times: Record<"clone" | "pass" | "request", number[]> = { clone: [], pass: [], request: [] };
	const timeTurn = async (messages: PiMessage[]): Promise<void> => {
		times.pass.push(await timed(() => compactor.compact(messages, { ...info, fold: true })));
		const start = performance.now();
		const cloned = structuredClone(messages);
		times.clone.push(performance.now() - start);
		times.request.push(await timed(() => compactor.prepare(cloned, info)));
	};
	for (let turn = 1; turn <= ROUNDS; turn++) await timeTurn(upTo(turn));
	const extra = (await liveBytes()) - loaded;
	compactor.close();
	rmSync(directory, { recursive: true });
	const clone = median(times.clone);
	return {
		messages: all.length,
		megabytes: round(json.length / 1e6),
		"clone, ms": round(clone),
		"no pass, clones": round(median(times.request) / clone),
		"pass, clones": round(median(times.pass) / clone),
		"first pass, clones": round(first / clone),
		"first pass, ms": round(first),
		"memory, copies": round(extra / (loaded - empty)),
	};
}

// The first run only warms the compiler up.
await measure(2000);
const rows = [];
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 16_000, 160_000];
for (const size of sizes) rows.push(await measure(size));
console.log(`The planner on ${process.versions.bun ? `Bun ${process.versions.bun}` : `Node ${process.versions.node}`}`);
console.table(rows);
