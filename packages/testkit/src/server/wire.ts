import type { Usage } from "../model.ts";
import type { Call } from "../script/script.ts";

/** One piece of a request, in the same form on every protocol. Cache markers are no part of it. */
export interface Block {
	/** Tool definitions count as `system`, and results as `tool`. */
	role: "system" | "user" | "assistant" | "tool";
	kind: "definition" | "text" | "image" | "reasoning" | "call" | "result";
	/** For a call, its arguments as JSON. */
	text: string;
	/** Of a call or a tool definition. */
	name?: string;
	callId?: string;
	/** On OpenAI Responses. */
	itemId?: string;
	signature?: string;
	isError?: boolean;
	/** Base64 or URLs. */
	images?: string[];
}

export interface CacheMarker {
	/** Index of the marked block. */
	at: number;
	isLong: boolean;
}

export interface WireRequest {
	model: string;
	stream: boolean;
	maxTokens?: number;
	forbidsCalls: boolean;
	/** Tools, then the system prompt, then the messages. */
	blocks: Block[];
	/** Missing where the protocol caches without markers. */
	markers?: CacheMarker[];
	/** The client asked for reasoning with a changed prefix to be dropped, not refused. */
	dropsUnboundReasoning?: boolean;
	/** The first breach of a rule that only this protocol has. */
	fault?: string;
}

export interface Reply {
	/** Alphanumeric and unique. */
	key: string;
	model: string;
	reasoning?: string;
	text?: string;
	calls: (Call & { id: string })[];
	usage: Usage;
}

export interface WireEvent {
	type?: string;
	[field: string]: unknown;
}

/** What is particular to one protocol. */
export interface Wire {
	path: string;
	/** Throws a `ZodError` on a body of the wrong shape. */
	parse(body: unknown): WireRequest;
	overflowMessage(tokens: number, window: number): string;
	errorBody(message: string, isOverflow: boolean): object;
	body(reply: Reply): object;
	events(reply: Reply): (WireEvent | "[DONE]")[];
}
