import { PROTOCOLS } from "@compactkit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyPlan, PRESETS, parsePlan } from "../src/index.ts";
import { codec, faultIn, generate, Run, textOf, wire } from "./harness.ts";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 60);
const seed = Number(process.env.PROPERTY_SEED ?? 1);
const timeout = numRuns * 2000;

const verbatim = { ...PRESETS.verbatim, minChars: 5000, minRequestsBetweenRewrites: 3 };
const scenario = fc.record({
	script: fc.record({
		seed: fc.nat(),
		steps: fc.integer({ min: 10, max: 45 }),
		resultChars: fc.constantFrom(800, 3000),
		alphabet: fc.constantFrom("code", "cjk", "hashes", "emoji"),
		bulk: fc.constantFrom("results", "results", "arguments"),
		stepsPerTurn: fc.constantFrom(undefined, 3, Infinity),
		parallelCalls: fc.constantFrom(undefined, undefined, 4),
		imageRate: fc.constantFrom(0, 0, 0.2),
		repeatCallIds: fc.boolean(),
		hugeResultChars: fc.constantFrom(undefined, undefined, 120_000),
	}),
	protocol: fc.constantFrom(...PROTOCOLS),
	preset: fc.constantFrom("auto", "light", "moderate", "max", verbatim, { ...verbatim, allowDroppingCalls: true }),
	reasoning: fc.constantFrom("removable", "bound", "required"),
	window: fc.constantFrom(16_000, 32_000),
	scale: fc.constantFrom(0.85, 1, 1.15),
	moves: fc.array(fc.constantFrom("grow", "grow", "grow", "pass", "commit", "resume", "fork", "host edit"), {
		minLength: 8,
		maxLength: 24,
	}),
});

/** Splits messages into stretches that each end where a request is due. */
function stretches(messages, count) {
	const starts = messages.flatMap(({ role }, index) => (role === "assistant" ? [index] : []));
	const cuts = Array.from(
		{ length: count },
		(_, index) => starts[Math.floor(((index + 1) * (starts.length - 1)) / count)],
	);
	return cuts.map((end, index) => messages.slice(cuts[index - 1] ?? 0, end));
}

async function expectNothingLost(run) {
	const stored = [
		...run.stores.files.values(),
		...[...run.stores.transcripts.values()].flat().map((entry) => entry.text),
	];
	const sent = run.text;
	const refs = [...run.compactor.plan.cuts, ...[...run.stores.transcripts.values()].flat()].map(({ ref }) => ref);
	const recalled = [];
	for (const ref of new Set(refs)) {
		let whole = "";
		for (let page = 1, found = {}; !found.isError; page++) {
			found = await run.compactor.recall(run.history, { ref, page });
			if (!found.isError) whole += found.text;
		}
		recalled.push(whole);
	}
	for (const message of run.history) {
		const output = message.role === "toolResult" && !message.isEdited && message.content[0].text;
		if (!output || sent.includes(output)) continue;
		expect(stored).toContain(output);
		expect(recalled).toContain(output);
	}
}

test("requests are valid, keep the prompts, hold their prefix, and lose nothing", { timeout }, async () => {
	let passes = 0;
	const property = fc.asyncProperty(scenario, async ({ script, protocol, preset, reasoning, window, scale, moves }) => {
		const run = new Run({ preset, scale, model: { window, reasoning } });
		const snapshots = [];
		let seen = 0;
		let isEdited = false;
		const check = () => {
			expect(faultIn(run.request)).toBeUndefined();
			const sent = run.text;
			for (const { role, content } of run.history)
				if (role === "user") expect(sent.includes(content[0].text)).toBe(true);
			const isAfterPass = run.plans.length > seen;
			if (!isAfterPass && !isEdited) expect(run.holds).toBe(true);
			if (preset.trigger !== "growth") expect(run.size).toBeLessThanOrEqual(window);
			const blocks = run.request.flatMap(({ content }) => content);
			if (isAfterPass && reasoning === "bound") expect(blocks.filter(({ type }) => type === "thinking")).toEqual([]);
			seen = run.plans.length;
			isEdited = false;
		};

		for (const [index, stretch] of stretches(generate(script, { protocol }), moves.length).entries()) {
			await run.play(stretch, check);
			const move = moves[index];
			if (move === "pass" || move === "commit")
				await run.compactor.compact(run.history, { ...run.info, fold: move === "commit" });
			if (move === "resume") {
				run.history = structuredClone(run.history);
				run.resume();
			}
			if (move === "fork" && snapshots.length > 0) {
				const { history, plan, request } = snapshots[index % snapshots.length];
				const fork = plan ? applyPlan(history, parsePlan(plan), codec) : history;
				expect(fork.map(wire)).toEqual(request);
			}
			const victim = run.history.findIndex(({ role }, at) => role === "toolResult" && at >= index);
			if (move === "host edit" && victim >= 0) {
				run.history[victim] = {
					...run.history[victim],
					content: [{ type: "text", text: "[Superseded]" }],
					isEdited: true,
				};
				isEdited = true;
			}
			await run.prepare();
			check();
			const plan = run.compactor.plan && JSON.parse(JSON.stringify(run.compactor.plan));
			snapshots.push({ history: [...run.history], plan, request: run.request.map(wire) });
		}

		expect(run.events.filter(({ type }) => type === "error")).toEqual([]);
		if (!run.compactor.plan) return;
		passes += run.plans.length;
		await expectNothingLost(run);
		const reasonings = run.history.flatMap(({ content }) => content.flatMap((block) => block.thinking ?? []));
		const written =
			JSON.stringify([...run.stores.transcripts.values()]) + textOf(run.request.filter(({ role }) => role === "user"));
		for (const fact of reasonings.join().match(/FACT_\w+/g) ?? []) expect(written.includes(fact)).toBe(false);
	});
	await fc.assert(property, { numRuns, seed, endOnFailure: true });
	expect(passes).toBeGreaterThan(numRuns);
});

/** Replaces one value somewhere in a JSON document. */
function mutate(value, path, replacement) {
	const keys = Object.keys(value ?? {});
	if (typeof value !== "object" || keys.length === 0 || path.length === 0) return replacement;
	const key = keys[path[0] % keys.length];
	return Object.assign(structuredClone(value), { [key]: mutate(value[key], path.slice(1), replacement) });
}

test("a damaged plan is refused, or still gives a valid request", { timeout }, async () => {
	const source = new Run({ preset: "max", model: { window: 16_000 } });
	await source.play(generate({ steps: 30, resultChars: 1500, hugeResultChars: 90_000 }).slice(0, -1));
	const plans = JSON.parse(JSON.stringify(source.plans));
	const damage = fc.oneof(fc.jsonValue(), fc.nat(5000), fc.constantFrom("line", "prefix", true));
	let accepted = 0;
	const property = fc.asyncProperty(
		fc.constantFrom(...plans),
		fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
		damage,
		async (good, path, value) => {
			const plan = parsePlan(mutate(good, path, value));
			if (!plan) return;
			accepted++;
			const run = new Run({ preset: "max", model: { window: 16_000 }, plan }).load(source.history);
			expect(faultIn(await run.prepare())).toBeUndefined();
		},
	);
	await fc.assert(property, { numRuns: numRuns * 4, seed });
	expect(accepted).toBeGreaterThan(0);
});
