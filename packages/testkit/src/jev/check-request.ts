import { countTokens } from "gpt-tokenizer";
import { z } from "zod";
import type { errorReplies } from "./faults.ts";
import type { Dialect } from "./reply.ts";

const STATE_AND_LONGEST_QUESTION = 32_768;
const STATE_AND_ALL_QUESTIONS = 65_536;
/** The smallest real calls are billed about 310 tokens. */
const OVERHEAD_TOKENS = 290;

const content = z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())]);

const questions = {
	typesafe: z.strictObject({
		type: z.literal("noul"),
		instructions: content.nullish(),
		criteria: z.strictObject({ true: content.nullish(), false: content.nullish() }).nullish(),
	}),
	openrouter: z.strictObject({
		type: z.literal("noul"),
		instructions: content,
		criteria: z.strictObject({ true: content, false: content }).optional(),
	}),
};

const extra = z.unknown().optional();
const common = { model: z.string(), state: content };
const requests = {
	typesafe: z.strictObject({ ...common, questions: z.record(z.string(), questions.typesafe) }),
	openrouter: z.strictObject({
		...common,
		questions: z.record(z.string(), questions.openrouter),
		provider: extra,
		session_id: extra,
		user: extra,
		trace: extra,
	}),
};

const models: Record<Dialect, RegExp> = {
	typesafe: /^jev-(latest|preview|1\.1[34]\.0)$/,
	openrouter: /^((~typesafe\/)?jev-latest|(typesafe\/)?jev-1\.1[346])$/,
};

export type JevRequestBody = z.infer<typeof requests.typesafe>;

type Checked = { body: JevRequestBody; inputTokens: number } | { fault: keyof typeof errorReplies };

/** Applies the service's rules to a body. Only `noul` questions are served. */
export function checkRequest(text: string, dialect: Dialect): Checked {
	let json: unknown;
	let wellFormed = true;
	try {
		json = JSON.parse(text, (key, value: unknown) => {
			wellFormed &&= key.isWellFormed() && (typeof value !== "string" || value.isWellFormed());
			return value;
		});
	} catch {
		return { fault: "echo-422" };
	}
	if (!wellFormed) return { fault: "unicode" };

	const { data: body, error } = requests[dialect].safeParse(json);
	if (error) {
		const unknown = error.issues.some(({ code }) => code === "unrecognized_keys" || code === "invalid_value");
		return { fault: unknown ? "unknown-field" : "echo-422" };
	}
	if (!models[dialect].test(body.model)) return { fault: "unknown-model" };

	const wordings = Object.values(body.questions).map(({ instructions, criteria }) =>
		[instructions, criteria?.true, criteria?.false].filter((part) => part != null),
	);
	if (wordings.length === 0) return { fault: "echo-422" };
	if (wordings.some((parts) => parts.length === 0)) return { fault: "rule" };

	const stateTokens = OVERHEAD_TOKENS + tokensOf(body.state);
	const questionTokens = wordings.map(tokensOf);
	const inputTokens = questionTokens.reduce((sum, tokens) => sum + tokens, stateTokens);
	if (stateTokens + Math.max(...questionTokens) > STATE_AND_LONGEST_QUESTION) return { fault: "overflow" };
	if (inputTokens > STATE_AND_ALL_QUESTIONS) return { fault: "overflow" };
	return { body, inputTokens };
}

/** Jev's tokenizer is unpublished, so OpenAI's stands in. */
function tokensOf(value: unknown): number {
	return countTokens(JSON.stringify(value), { disallowedSpecial: new Set() });
}
