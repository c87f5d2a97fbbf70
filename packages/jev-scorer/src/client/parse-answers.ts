import { z } from "zod";
import { JevError } from "../jev-error.ts";

export interface JevAnswers {
	/** The probability of "yes", by the question's key. Every question has one. */
	probabilities: ReadonlyMap<string, number>;
	/** The version that answered, if the server says. */
	model: string | undefined;
	inputTokens: number | undefined;
}

// Compatible servers add and omit fields, so only the answers can make a reply malformed.
const replySchema = z.object({
	answers: z.record(z.string(), z.unknown()),
	model: z
		.string()
		.regex(/^[ -~]{1,200}$/)
		.optional()
		.catch(undefined),
	usage: z.object({ input_tokens: z.int().nonnegative() }).optional().catch(undefined),
});
const answerSchema = z.object({ noul: z.number().min(0).max(1) });

export function parseAnswers(text: string, keys: readonly string[]): JevAnswers {
	const reply = replySchema.safeParse(parseJson(text)).data;
	if (!reply) throw malformed("it has no answers");
	const probabilities = new Map<string, number>();
	for (const key of keys) {
		const answer = answerSchema.safeParse(reply.answers[key]).data;
		if (!answer) throw malformed("an answer is missing or is not a probability");
		probabilities.set(key, answer.noul);
	}
	return { probabilities, model: reply.model, inputTokens: reply.usage?.input_tokens };
}

function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		throw malformed("it is not JSON");
	}
}

function malformed(reason: string): JevError {
	return new JevError("malformed", `Jev's reply is malformed: ${reason}.`);
}
