import { createHash } from "node:crypto";
import type { JevRequestBody } from "./check-request.ts";

/** What the model sees of one question. Its key is not part of that. */
export interface JevQuestion {
	state: unknown;
	instructions: unknown;
	/** The part of the state that the instructions' first backticked path names. */
	subject: unknown;
}

/** Answers every question, to two decimals as the service does. */
export function answerAll(
	{ state, questions }: JevRequestBody,
	answer: (question: JevQuestion) => number = arbitraryAnswer,
): [key: string, answer: unknown][] {
	return Object.entries(questions).map(([key, { instructions }]) => {
		const probability = answer({ state, instructions, subject: subjectOf(state, instructions) });
		return [key, { type: "noul", noul: Math.round(probability * 100) / 100 }];
	});
}

/** Repeatable, meaningless, and in the low range that Jev's users report: 0.02 to 0.3. */
function arbitraryAnswer({ subject, instructions }: JevQuestion): number {
	const hash = createHash("sha256").update(JSON.stringify([subject ?? instructions]));
	return 0.02 + (0.28 * hash.digest().readUInt8()) / 255;
}

function subjectOf(state: unknown, instructions: unknown): unknown {
	return /`([^`]+)`/
		.exec(String(instructions))?.[1]
		?.match(/[^.[\]]+/g)
		?.reduce((value: unknown, key) => Reflect.get(Object(value), key), state);
}
