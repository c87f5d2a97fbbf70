import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateScript, ModelServer, type Move, type Script, type Turn } from "@compactkit/testkit";
import { describe, expect, test } from "vitest";
import { createSpillStore } from "../../../spill-store/src/index.ts";
import { createSearch } from "../../../transcripts/src/index.ts";
import { applyPlan, Compactor, type CompactorOptions, PRESETS, parsePlan } from "../../src/index.ts";
import { CLIENTS } from "./agents.ts";
import { scratchDirectory } from "./scratch.ts";

const WINDOW = 32_000;
const reload = (value: unknown) => JSON.parse(JSON.stringify(value));

describe.each(CLIENTS)("$name", ({ client, id, reasoningRate = 1 }) => {
	async function start(options: Partial<CompactorOptions<unknown>> = {}, modelId = id) {
		const model = { id: modelId, window: WINDOW, maxOutput: 2048 };
		const rules = { boundReasoning: modelId === id, requireReasoningContent: modelId === id };
		const server = await ModelServer.start({ window: WINDOW, ...rules });
		const passes: number[] = [];
		const errors: unknown[] = [];
		const open = (history: unknown[], plan?: unknown) => {
			const compactor = new Compactor({
				codec: client.codec,
				preset: "moderate",
				plan: parsePlan(plan),
				onEvent(event) {
					if (event.type === "plan") passes.push(server.agentRequests.length);
					if (event.type === "error") errors.push(event.error);
				},
				...options,
			});
			const agent = client.agent({ server, compactor, history, model });
			const ask = (turn: Omit<Turn, "steps"> & { steps: Move[] }) => {
				server.queue.push(...turn.steps);
				return agent(turn);
			};
			return { compactor, history, ask };
		};
		const expectSound = ({ turns }: Script) => {
			expect(server.problems).toEqual([]);
			expect(errors).toEqual([]);
			expect(server.queue).toEqual([]);
			expect(passes.length).toBeGreaterThan(1);
			const rewrites = server.agentRequests.flatMap(({ extendsPrevious }, index) => (extendsPrevious ? [] : index));
			expect(passes).toEqual(expect.arrayContaining(rewrites));
			const { text } = server.last;
			for (const { prompt } of turns) expect(text).toContain(prompt);
		};
		return { server, model, open, expectSound, [Symbol.asyncDispose]: () => server.close() };
	}

	test.each([
		["many prompts", { steps: 90 }],
		["one long prompt", { steps: 70, stepsPerTurn: Infinity, seed: 2 }],
		["parallel calls with images", { steps: 45, parallelCalls: 3, imageRate: 0.15, seed: 3 }],
	])("failure 1: with %s, requests stay valid and the prefix holds between passes", async (_name, shape) => {
		const script = generateScript({ ...shape, reasoningRate });
		await using run = await start();
		const { ask } = run.open([]);
		for (const turn of script.turns) await ask(turn);
		run.expectSound(script);
	});

	test("failure 3: steps that are removed whole leave valid requests", async () => {
		const script = generateScript({ steps: 60, reasoningRate, seed: 4 });
		const policy = { minChars: 20_000, keepThreshold: 0.9, minRequestsBetweenRewrites: 3, allowDroppingCalls: true };
		await using run = await start({ preset: { ...PRESETS.verbatim, ...policy } }, "any-model");
		const { ask } = run.open([]);
		for (const turn of script.turns) await ask(turn);
		run.expectSound(script);
		expect(run.server.last.text).toContain("a step was removed here");
	});

	test("a saved plan gives the same bytes, and untouched messages are the same objects", async () => {
		const script = generateScript({ steps: 80, stepsPerTurn: 8, reasoningRate, seed: 5 });
		await using run = await start();
		let agent = run.open([]);
		for (const turn of script.turns) {
			await agent.ask(turn);
			const { compactor, history } = agent;
			const before = JSON.stringify(history);
			const sent = await compactor.apply(history, run);
			expect(JSON.stringify(history)).toBe(before);
			const untouched = sent.filter((message) => before.includes(JSON.stringify(message)));
			for (const message of untouched) expect(history.includes(message)).toBe(true);

			const saved = reload({ history, plan: compactor.plan });
			if (saved.plan)
				expect(JSON.stringify(applyPlan(saved.history, saved.plan, client.codec))).toBe(JSON.stringify(sent));
			agent = run.open(saved.history, saved.plan);
		}
		run.expectSound(script);
	});

	test("what was cut is in a spill file, and comes back by query and by ref", async () => {
		const directory = scratchDirectory();
		const script = generateScript({ steps: 100, reasoningRate, seed: 6 });
		await using run = await start({ store: createSpillStore({ directory }), search: createSearch(), recallTool: true });
		const { ask } = run.open([]);
		for (const turn of script.turns) await ask(turn);
		const fact = script.facts.find(({ place }) => place === "result")?.text ?? "";
		const calls = script.turns.flatMap(({ steps }) => steps.flatMap(({ calls = [] }) => calls));
		const original = calls.find(({ result }) => result?.text.includes(fact))?.result?.text;
		expect(run.server.last.text).not.toContain(original);
		expect(readdirSync(directory).map((file) => readFileSync(join(directory, file), "utf8"))).toContain(original);

		const lastResult = () => run.server.last.blocks.findLast(({ kind }) => kind === "result")?.text ?? "";
		const recall = (input: Record<string, unknown>) => ({
			reasoning: reasoningRate ? "Look." : undefined,
			calls: [{ name: "recall", arguments: input }],
		});
		await ask({
			prompt: "Look it up.",
			steps: [recall({ query: fact }), () => recall({ ref: /ref ([\w.-]+), page/.exec(lastResult())?.[1] })],
		});
		expect(lastResult()).toBe(original);
		run.expectSound(script);
	});
});
