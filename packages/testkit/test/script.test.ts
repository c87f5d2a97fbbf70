import { expect, test } from "vitest";
import { generateScript, hardShapes, toPiMessages } from "../src/index.ts";

const callsOf = ({ turns }) => turns.flatMap(({ steps }) => steps).flatMap(({ calls = [] }) => calls);

test("the seed decides the script", () => {
	expect(generateScript({ seed: 5 })).toEqual(generateScript({ seed: 5 }));
	expect(generateScript({ seed: 5 })).not.toEqual(generateScript({ seed: 6 }));
});

test("each fact occurs once, in the step that it names", () => {
	const { turns, facts } = generateScript({ steps: 200 });
	const all = JSON.stringify(turns);
	expect(new Set(facts.map(({ place }) => place)).size).toBe(7);
	for (const { text, place, turn, step } of facts) {
		expect(all.split(text)).toHaveLength(2);
		expect(JSON.stringify(place === "prompt" ? turns[turn].prompt : turns[turn].steps[step])).toContain(text);
	}
});

test("a successful edit quotes text that the agent has seen in that file", () => {
	const seen = {};
	const edits = [];
	for (const { name, arguments: input, result } of callsOf(generateScript({ steps: 300 }))) {
		if (result.isError) continue;
		if (name === "edit") edits.push(seen[input.path].includes(input.edits[0].oldText));
		seen[input.path] += input.content ?? input.edits?.[0].newText ?? result.text;
	}
	expect(new Set(edits)).toEqual(new Set([true]));
});

test.each(Object.entries(hardShapes(32_000)))("the hard shape '%s' outgrows its window", (_, options) => {
	expect(toPiMessages(generateScript(options)).at(-1).usage.totalTokens).toBeGreaterThan(32_000);
});
