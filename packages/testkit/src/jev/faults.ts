import { type Dialect, errorReply, type Reply } from "./reply.ts";

export interface FaultContext {
	dialect: Dialect;
	/** The request's body, which some errors echo. */
	text: string;
}

const typed =
	(status: number, type: string, message: string) =>
	({ dialect }: FaultContext): Reply =>
		errorReply(dialect, status, message, { error_type: type, message });

const plain =
	(status: number, message: string) =>
	({ dialect }: FaultContext): Reply =>
		errorReply(dialect, status, message);

/** The real bodies of the Unicode, 413, 415, 429 and 529 errors are unpublished: only their statuses are faithful. */
export const errorReplies = {
	overflow: ({ dialect }: FaultContext): Reply =>
		errorReply(dialect, 400, "max_tokens_exceeded", { error_type: "max_tokens_exceeded" }),
	"unknown-model": typed(400, "api_usage_error", "Unknown model: see /v1/models"),
	"unknown-field": typed(400, "api_usage_error", "Unknown field or question type"),
	rule: plain(400, "A noul needs instructions or criteria"),
	unicode: plain(400, "The body is not well-formed Unicode"),
	unauthorized: typed(401, "authentication_error", "Invalid API key"),
	"no-credit": plain(402, "Insufficient credits"),
	"html-403": (): Reply => ({
		status: 403,
		body: "<!DOCTYPE html><title>Attention Required! | Cloudflare</title><h1>Sorry, you have been blocked</h1>",
	}),
	"not-found": plain(404, "Not Found"),
	"too-large": plain(413, "Request body too large"),
	"unsupported-media": plain(415, "Unsupported media type"),
	"echo-422": ({ dialect, text }: FaultContext): Reply =>
		errorReply(dialect, dialect === "typesafe" ? 422 : 400, `Invalid request: ${text}`, [
			{ type: "value_error", loc: ["body"], msg: "Invalid request", input: text },
		]),
	"rate-limit": plain(429, "Rate limit exceeded"),
	outage: plain(503, "Service unavailable"),
	overloaded: plain(529, "Overloaded"),
	redirect: (): Reply => ({ status: 307, body: {}, headers: { location: "/moved" } }),
	"html-200": (): Reply => ({ status: 200, body: "<!DOCTYPE html><title>Sign in to this network</title>" }),
};

/** Faults that spoil the first answer of an otherwise good reply. */
export const spoiltAnswers = {
	malformed: { type: "noul", noul: "x" },
	"out-of-range": { type: "noul", noul: 7 },
	"missing-answer": undefined,
};

/** `hang` never answers, and `reset` drops the connection. */
export type JevFault = keyof typeof errorReplies | keyof typeof spoiltAnswers | "hang" | "reset";

export function spoilsAnswer(fault: JevFault): fault is keyof typeof spoiltAnswers {
	return fault in spoiltAnswers;
}
