import { Agent } from "./agent.ts";
import { randomPng } from "./png.ts";
import { createRandom } from "./random.ts";
import type { Call, Fact, Script, Step, Turn } from "./script.ts";
import { type Alphabet, createWriter } from "./writer.ts";

export interface ScriptOptions {
	/** Default 1. The same options give the same script. */
	seed?: number;
	/** Assistant messages in all. Default 60. A step makes about 2.2 messages. */
	steps?: number;
	/** Default: 3 to 20, at random. `Infinity` gives one long prompt. */
	stepsPerTurn?: number;
	/** The mean size of a file or a log. Default 3000. */
	resultChars?: number;
	/** Pads each prompt with a pasted log of this size. */
	promptChars?: number;
	alphabet?: Alphabet;
	/** With `arguments`, nearly every call writes a file. Default `results`. */
	bulk?: "results" | "arguments";
	/** Calls in each step. Default: mostly one, at times up to three. */
	parallelCalls?: number;
	/** The share of calls and prompts that bring an image. Default 0. */
	imageRate?: number;
	/** The share of steps with reasoning. Default 0.6. */
	reasoningRate?: number;
	/** Numbers calls from zero in each step, as some local servers do. */
	repeatCallIds?: boolean;
	/** Gives the first step with calls past the middle one result of this size. */
	hugeResultChars?: number;
}

const REQUESTS = ["Please fix", "Add tests for", "Simplify", "Find out what is wrong with", "Speed up"];
const MINUTE = 60_000;

/** Generates a coding agent's conversation. Tools have pi's shapes (`read`, `edit`, `write`, `bash`), plus `task`. */
export function generateScript(options: ScriptOptions = {}): Script {
	const { seed = 1, steps = 60, resultChars = 3000, promptChars = 0, imageRate = 0, reasoningRate = 0.6 } = options;
	const random = createRandom(seed);
	const writer = createWriter(random, options.alphabet ?? "code");
	const turns: Turn[] = [];
	const facts: Fact[] = [];
	let stepsOfTurn: Step[] = [];
	let stepCount = 0;
	let callCount = 0;
	let hugeResultChars = options.hugeResultChars;

	const plant = (place: Fact["place"]): string => {
		const text = `FACT_${facts.length}_${random.hex(6)}`;
		facts.push({ text, place, turn: turns.length, step: stepsOfTurn.length });
		return text;
	};
	const agent = new Agent({ random, writer, resultChars, plant });
	const remark = (): string => writer.sentence(agent.subject());

	function act(): Call {
		if (hugeResultChars && stepCount >= steps / 2) {
			const call = agent.runTests(hugeResultChars);
			hugeResultChars = undefined;
			return call;
		}
		if (random.chance(imageRate)) return agent.viewScreenshot();
		if (options.bulk === "arguments" && random.chance(0.95)) return agent.write();
		const roll = random.between(1, 100);
		if (roll <= 28) return agent.read();
		if (roll <= 54) return agent.edit();
		if (roll <= 72) return agent.runTests();
		if (roll <= 82) return agent.grep();
		if (roll <= 88) return agent.write();
		if (roll <= 94) return agent.fail();
		return roll <= 97 ? agent.loadSkill() : agent.delegate();
	}

	function nextStep(isLast: boolean): Step {
		const step: Step = {};
		if (random.chance(reasoningRate)) step.reasoning = `${remark()} My guess is ${plant("reasoning")}. ${remark()}`;
		if (isLast) return { ...step, text: `Done. ${remark()} I noted it as ${plant("prose")}. ${remark()}` };
		if (random.chance(0.4)) step.text = `I see that ${remark()}`;
		const length = options.parallelCalls ?? (random.chance(0.8) ? 1 : random.between(2, 3));
		step.calls = Array.from({ length }, (_, index) => ({
			id: options.repeatCallIds ? `call_${index}` : `call_${seed}_${callCount++}`,
			...act(),
		}));
		return step;
	}

	while (stepCount < steps) {
		stepsOfTurn = [];
		const request = `${random.pick(REQUESTS)} ${agent.subject()}. The ticket is ${plant("prompt")}. ${remark()}`;
		const turn: Turn = {
			prompt: [request, ...writer.log(promptChars)].join("\n"),
			pauseMs: random.chance(0.15) ? random.between(6, 90) * MINUTE : random.between(5000, 2 * MINUTE),
			steps: stepsOfTurn,
		};
		if (random.chance(imageRate)) turn.images = [randomPng(random)];
		const length = Math.min(steps - stepCount, options.stepsPerTurn ?? random.between(3, 20));
		do {
			stepsOfTurn.push(nextStep(stepsOfTurn.length >= length - 1));
			if (++stepCount % 25 === 0) agent.shiftFocus();
		} while (stepsOfTurn.length < length);
		turns.push(turn);
		agent.shiftFocus();
	}
	return { turns, facts, files: agent.startFiles };
}
