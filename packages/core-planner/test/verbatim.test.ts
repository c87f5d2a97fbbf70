import { expect, test } from "vitest";
import { PRESETS } from "../src/index.ts";
import { faultIn, filler, generate, lines, prompt, Run, reply, step, textOf } from "./harness.ts";

const NO_WINDOW = { window: Number.MAX_SAFE_INTEGER };
const outputChars = (messages) => textOf(messages.filter(({ role }) => role === "toolResult")).length;
const spoken = (messages) => messages.filter(({ role }) => role !== "toolResult").map(({ content }) => content);

/** A scorer that gives `scoreOf(command)`, and records what it was asked. */
function scorerOf(scoreOf) {
	const asked = [];
	const score = async ({ items }) => {
		const judged = items.filter(({ judge }) => judge);
		asked.push(judged);
		return { scores: new Map(judged.map(({ id, input }) => [id, scoreOf(input.command ?? input.path)])) };
	};
	return { score, asked };
}

test("40 requests on 16,000 messages make 1 to 3 rewrites, and remove over half of the tool output", async () => {
	const messages = generate({ steps: 7400, resultChars: 2000 });
	const replies = messages.flatMap(({ role }, index) => (role === "assistant" ? [index] : []));
	expect(messages.length).toBeGreaterThan(16_000);
	const run = new Run({ preset: "verbatim", model: NO_WINDOW }).load(messages.slice(0, replies.at(-40)));
	run.request = run.history.slice();
	await run.play(messages.slice(replies.at(-40)));
	expect(run.plans.length).toBeGreaterThanOrEqual(1);
	expect(run.plans.length).toBeLessThanOrEqual(3);
	expect(run.rewrites).toBe(run.plans.length);
	expect(outputChars(run.request)).toBeLessThan(outputChars(run.history) / 2);
});

test("only outputs under the threshold are cut, never the newest, and all text passes as it is", async () => {
	const scorer = scorerOf((command) => (command === "make 3" ? 0.2 : 0.19));
	const run = new Run({ preset: "verbatim", scorer, model: NO_WINDOW }).load([prompt("Go"), ...filler(80, "log")]);
	await run.prepare();
	const whole = Array.from({ length: 80 }, (_, index) => index).filter((index) =>
		run.text.includes(lines(`log ${index}`, 50)),
	);
	expect(whole).toEqual([3, 77, 78, 79]);
	expect(spoken(run.request)).toEqual(spoken(run.history));
});

test("decisions are sticky, survive a resume, and outlast an outage", async () => {
	let isDown = false;
	const scorer = scorerOf(() => {
		if (isDown) throw new Error("down");
		return 0;
	});
	const run = new Run({ preset: "verbatim", scorer, model: NO_WINDOW }).load([
		prompt(lines("brief", 2500)),
		...filler(80),
	]);
	await run.prepare();
	const { cuts } = run.compactor.plan;
	run.resume();
	await run.play(filler(15));
	expect(scorer.asked).toHaveLength(1);
	isDown = true;
	await run.play(filler(30));
	expect(run.events).toContainEqual(expect.objectContaining({ type: "error", during: "scoring" }));
	expect(run.compactor.plan.cuts).toEqual(expect.arrayContaining(cuts));
});

test.each([
	[0.8, 2],
	[1, 5],
])(
	"without sticky decisions and a cache ceiling of %d, 5 requests are scored %d times",
	async (cacheCeiling, times) => {
		const scorer = scorerOf(() => 1);
		const run = new Run({ preset: { ...PRESETS.verbatim, sticky: false, cacheCeiling }, scorer, model: NO_WINDOW });
		await run.load([prompt("Go"), ...filler(80)]).prepare();
		await run.play(filler(4));
		expect(scorer.asked.length).toBe(times);
	},
);

test("with allowDroppingCalls, a user-role line takes the place of a pair, and the narration stays", async () => {
	const history = [
		prompt("Go"),
		...step("bash", { command: "ls" }, lines("list", 90), { before: ["Listing the files."] }),
		...filler(80),
	];
	const preset = { ...PRESETS.verbatim, allowDroppingCalls: true };
	const run = new Run({ preset, scorer: scorerOf(() => 0), model: NO_WINDOW }).load(history);
	await run.prepare();
	expect(run.request[1].content).toEqual([{ type: "text", text: "Listing the files." }]);
	expect(run.request[2]).toMatchObject({
		role: "user",
		content: [{ text: expect.stringMatching(/Ran ls\..*\/spill\//) }],
	});
	expect(faultIn(run.request)).toBeUndefined();
});

test("a commit gives the region word for word if that saves enough, and is declined if not", async () => {
	const history = [
		prompt("Go"),
		...step("bash", { command: "ls" }, lines("list", 90)),
		reply(lines("answer", 200)),
		prompt("More"),
		...filler(40),
	];
	const commit = (scoreOf) => new Run({ preset: "verbatim", scorer: scorerOf(scoreOf) }).load(history);
	const run = commit((command) => Number(command === "ls"));
	await run.compact({ fold: true });
	for (const kept of [lines("list", 90), lines("answer", 200), "command: make 7"])
		expect(textOf(run.request.slice(0, 1))).toContain(kept);
	expect(await commit(() => 1).compact({ fold: true })).toBe("little-gain");
});

test("under another preset, scores move the ranking inside the same budget, unless they are flat", async () => {
	const history = [prompt("Go"), ...filler(60, "log")];
	const compact = async (scorer) => {
		const run = new Run({ preset: "max", scorer }).load(history);
		await run.compact({ fold: true });
		return run;
	};
	const [local, flat, steered] = await Promise.all(
		[undefined, scorerOf(() => 0.15), scorerOf((command) => (command === "make 20" ? 0.9 : 0.1))].map(compact),
	);
	expect(flat.text).toBe(local.text);
	expect([local, steered].map(({ text }) => text.includes(lines("log 20", 50)))).toEqual([false, true]);
	expect(steered.size / local.size).toBeCloseTo(1, 1);
});
