import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { estimateTokens, REQUEST_OVERHEAD_TOKENS } from "../estimate-tokens.ts";
import { JevError, type JevErrorKind } from "../jev-error.ts";
import { createPacer } from "./create-pacer.ts";
import type { ParsedOptions } from "./options.ts";
import { type JevAnswers, parseAnswers } from "./parse-answers.ts";
import { post } from "./post.ts";
import { type JevRequest, toBody } from "./to-body.ts";
import type { Deadline } from "./with-deadline.ts";

export type Sender = (request: JevRequest, deadline: Deadline) => Promise<JevAnswers>;

const TRANSIENT: ReadonlySet<JevErrorKind> = new Set(["rate-limit", "outage", "unreachable"]);
const RETRIES = 2;
const FIRST_BACKOFF_MS = 250;

/** Sends requests within the rate limit, and retries those that may yet succeed in time. */
export function createSender(options: ParsedOptions): Sender {
	const pacer = createPacer(options.limits);

	return async (request, { signal, endsAt }) => {
		const body = toBody(options.model, request);
		const estimate = REQUEST_OVERHEAD_TOKENS + estimateTokens(body);
		const attempt = async (): Promise<string> => {
			await pacer.admit(estimate, signal);
			return post(options, body, signal);
		};
		const reply = await pRetry(attempt, {
			retries: RETRIES,
			minTimeout: FIRST_BACKOFF_MS,
			randomize: true,
			signal,
			async shouldRetry({ error }) {
				if (!(error instanceof JevError && TRANSIENT.has(error.kind))) return false;
				const { retryAfterMs = 0 } = error;
				if (performance.now() + retryAfterMs + FIRST_BACKOFF_MS >= endsAt) return false;
				// The backoff comes on top, so that requests refused together do not return together.
				await sleep(retryAfterMs, undefined, { signal });
				return true;
			},
		});
		const answers = parseAnswers(reply, Object.keys(request.questions));
		if (answers.inputTokens) pacer.learn(estimate, answers.inputTokens);
		return answers;
	};
}
