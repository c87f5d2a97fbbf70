import type { ScriptOptions } from "./generate-script.ts";

/** Options for the conversations that are hardest to compact, each sized to outgrow a window of `window` tokens. */
export function hardShapes(window: number): Record<string, ScriptOptions> {
	// Larger windows get larger results rather than more steps, so that each shape stays quick to play.
	const base = { steps: 100, resultChars: Math.round(window / 10) };
	return {
		"one long prompt": { steps: 1000, stepsPerTurn: Infinity, resultChars: Math.round(window / 100) },
		"bulk in call arguments": { ...base, bulk: "arguments" },
		CJK: { ...base, alphabet: "cjk" },
		hashes: { ...base, alphabet: "hashes" },
		emoji: { ...base, alphabet: "emoji" },
		"30 parallel calls": { steps: 16, parallelCalls: 30, resultChars: Math.round(window / 30) },
		"many images": { ...base, imageRate: 0.5 },
		"repeated call ids": { ...base, repeatCallIds: true },
		"one result larger than the window": { steps: 20, stepsPerTurn: 7, hugeResultChars: window * 6 },
		"prompts of half the window": { ...base, stepsPerTurn: 20, promptChars: Math.round(window * 0.33) },
		"prompts larger than the window": { ...base, stepsPerTurn: 20, promptChars: window },
	};
}
