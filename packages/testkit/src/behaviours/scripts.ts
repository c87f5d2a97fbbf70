import { generateScript } from "../script/generate-script.ts";
import { createRandom } from "../script/random.ts";
import type { Call, Result, Script, Step } from "../script/script.ts";
import { createWriter } from "../script/writer.ts";

/** In a window of 64k, over the trigger of `max` and under the hosts' own thresholds. */
export const HISTORY = generateScript({ steps: 66 });

/** More work, with calls and facts of its own. Forty steps fill about half of that window. */
export function moreWork(steps: number, seed = 2): Script {
	return generateScript({ seed, steps, stepsPerTurn: 10, resultChars: 4500 });
}

/** A build log with `middle` in the middle, out of reach of any head or tail. */
export function logAround(middle: string, lines: number): string {
	const line = (_: unknown, index: number): string =>
		`[${index}] linked unit ${(index * 7919) % 1000} in ${index % 97} ms`;
	return Array.from({ length: lines }, line)
		.toSpliced(lines >> 1, 0, middle)
		.join("\n");
}

export function callOf(name: string, input: Call["arguments"], text: string): Step {
	return { calls: [{ name, arguments: input, result: { text } }] };
}

/** Puts a turn with these steps at the start of a script. */
export function startingWith(steps: Step[], script: Script = HISTORY): Script {
	return {
		...script,
		turns: [{ prompt: "Have a look around.", steps: [...steps, { text: "Seen." }] }, ...script.turns],
	};
}

export function mapSteps(script: Script, change: (step: Step) => Step): Script {
	return { ...script, turns: script.turns.map((turn) => ({ ...turn, steps: turn.steps.map(change) })) };
}

/** An agent that says enough between its calls for a run to be worth a summary. */
export function talkative(seed: number, steps: number): Script {
	const writer = createWriter(createRandom(seed), "code");
	const talk = (): string => Array.from({ length: 16 }, () => writer.sentence(writer.noun())).join(" ");
	return mapSteps(generateScript({ seed, steps, stepsPerTurn: 10, resultChars: 1500 }), (step) =>
		step.calls ? { ...step, text: talk() } : step,
	);
}

export function stepsOf(...scripts: Script[]): Step[] {
	return scripts.flatMap(({ turns }) => turns.flatMap(({ steps }) => steps));
}

export function resultsOf(...scripts: Script[]): Result[] {
	return stepsOf(...scripts).flatMap(({ calls = [] }) => calls.flatMap(({ result }) => result ?? []));
}
