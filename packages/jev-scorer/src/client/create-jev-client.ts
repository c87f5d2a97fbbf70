import pLimit from "p-limit";
import { createSender } from "./create-sender.ts";
import { type JevOptions, parseOptions } from "./options.ts";
import type { JevAnswers } from "./parse-answers.ts";
import type { JevRequest } from "./to-body.ts";
import { withDeadline } from "./with-deadline.ts";

export interface JevClient {
	/** Sends the state as it is, unredacted. Rejects with a `JevError`, or with the signal's reason. */
	ask(request: JevRequest & { signal?: AbortSignal }): Promise<JevAnswers>;
}

export function createJevClient(options: JevOptions): JevClient {
	const parsed = parseOptions(options);
	const send = createSender(parsed);
	const limit = pLimit(parsed.limits.concurrency);
	return {
		ask: ({ signal, ...request }) =>
			withDeadline({ timeoutMs: parsed.timeoutMs, signal }, (deadline) => limit(send, request, deadline)),
	};
}
