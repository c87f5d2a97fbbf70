import { z } from "zod";
import { JevError } from "../jev-error.ts";
import { parseUrl } from "../parse-url.ts";
import type { JevEndpoint } from "../resolve-jev-endpoint.ts";

/** The part of `fetch` that the client uses. */
export type JevFetch = (
	url: string,
	init: { method: "POST"; headers: Record<string, string>; body: string; redirect: "manual"; signal: AbortSignal },
) => Promise<JevResponse>;

export interface JevResponse {
	status: number;
	headers: { get(name: string): string | null };
	text(): Promise<string>;
}

export interface JevLimits {
	/** Questions in one of the scorer's requests. Default 64. */
	maxQuestions: number;
	/** Size of one of the scorer's requests. Default 65,536. */
	maxBodyBytes: number;
	/** Estimated tokens in one of the scorer's requests. Default 16,000: Jev loses accuracy as its state grows. */
	maxRequestTokens: number;
	/** Requests in flight. Default 16. */
	concurrency: number;
	/** Default 100,000, TypeSafe's documented limit. */
	tokensPerSecond: number;
	/** Default 40, TypeSafe's documented limit. */
	requestsPerSecond: number;
}

export interface JevOptions extends JevEndpoint {
	/** The deadline of one `ask` or `score`, with queueing and retries. Default 10,000. */
	timeoutMs?: number;
	limits?: Partial<JevLimits>;
	/** By default undici's, loaded at the first request. */
	fetch?: JevFetch;
}

export interface ParsedOptions extends JevOptions {
	timeoutMs: number;
	limits: JevLimits;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const schema = z.object({
	url: z.string(),
	model: z.string().trim().min(1),
	apiKey: z
		.string()
		.trim()
		.regex(/^[!-~]*$/, "expected printable ASCII without spaces")
		.optional(),
	timeoutMs: z.number().positive().max(LONGEST_TIMER_MS).default(10_000),
	limits: z
		.strictObject({
			maxQuestions: z.int().positive().default(64),
			maxBodyBytes: z.int().min(4096).default(65_536),
			maxRequestTokens: z.int().min(2000).default(16_000),
			concurrency: z.int().positive().default(16),
			tokensPerSecond: z.int().positive().default(100_000),
			requestsPerSecond: z.int().positive().default(40),
		})
		.prefault({}),
});

export function parseOptions(options: JevOptions): ParsedOptions {
	const { data, error } = schema.safeParse(options);
	if (error) {
		const problems = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
		throw new JevError("settings", `Jev's settings are wrong. ${problems.join("; ")}.`);
	}
	return { ...data, url: parseUrl(data.url).href, fetch: options.fetch };
}
