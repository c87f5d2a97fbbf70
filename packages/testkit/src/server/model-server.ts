import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { PROTOCOLS, type Protocol } from "../protocol.ts";
import type { Result, Step } from "../script/script.ts";
import { anthropicMessages } from "./anthropic-messages.ts";
import { openAiCompletions } from "./openai-completions.ts";
import { openAiResponses } from "./openai-responses.ts";
import { type ModelRules, Provider } from "./provider.ts";
import { RecordedRequest } from "./recorded-request.ts";
import type { Wire } from "./wire.ts";

const WIRES: Record<Protocol, Wire> = {
	"anthropic-messages": anthropicMessages,
	"openai-completions": openAiCompletions,
	"openai-responses": openAiResponses,
};

/** A step, or a function that makes one from the request that it answers. */
export type Move = Step | ((request: RecordedRequest) => Step | Promise<Step>);

export interface ModelServerOptions extends ModelRules {
	/** Rules that differ for some model ids. */
	models?: Record<string, ModelRules>;
	/** May hang, or throw for a 500. Default: a fixed summary. */
	onSideCall?: ModelServer["onSideCall"];
}

/** A strict model provider on a loopback port, which speaks all three protocols and plays scripted steps. */
export class ModelServer {
	/** Every request, in order of arrival. */
	readonly requests: RecordedRequest[] = [];
	/** What the next accepted requests get, side calls aside. Once it is empty they get a short closing text. */
	readonly queue: Move[] = [];
	onSideCall: (request: RecordedRequest) => string | Promise<string>;
	/** How far the cache's clock runs ahead of real time. */
	clockOffsetMs = 0;
	readonly countTokens: (text: string) => number;
	readonly #provider: Provider;
	readonly #results = new Map<string, Result | undefined>();
	readonly #http = createServer((request, response) => {
		this.#route(request, response).catch((error) => sendJson(response, 500, { error: { message: `${error}` } }));
	});

	private constructor(options: ModelServerOptions, countTokens: (text: string) => number) {
		this.onSideCall = options.onSideCall ?? (() => "Summary: the agent read, edited and tested the project's files.");
		this.countTokens = countTokens;
		this.#provider = new Provider({
			countTokens,
			rulesOf: (model) => ({ ...options, ...options.models?.[model] }),
			now: () => Date.now() + this.clockOffsetMs,
		});
	}

	static async start(options: ModelServerOptions = {}): Promise<ModelServer> {
		// Loaded late, so that tests which only generate scripts do not wait for the vocabulary.
		const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
		const asPlainText = { disallowedSpecial: new Set<string>() };
		const server = new ModelServer(options, (text) => countTokens(text, asPlainText));
		// Otherwise a client can reuse an idle connection just as the server closes it.
		server.#http.keepAliveTimeout = 0;
		await once(server.#http.listen(0, "127.0.0.1"), "listening");
		return server;
	}

	get origin(): string {
		const address = this.#http.address();
		if (!address || typeof address === "string") throw new Error("The model server is closed");
		return `http://127.0.0.1:${address.port}`;
	}

	/** As the hosts and the providers' own clients want it. */
	baseUrl(protocol: Protocol): string {
		return protocol === "anthropic-messages" ? this.origin : `${this.origin}/v1`;
	}

	/** The agent's own requests, refused ones included. */
	get agentRequests(): RecordedRequest[] {
		return this.requests.filter(({ isSideCall }) => !isSideCall);
	}

	get sideCalls(): RecordedRequest[] {
		return this.requests.filter(({ isSideCall }) => isSideCall);
	}

	/** The agent's latest request. */
	get last(): RecordedRequest {
		const request = this.agentRequests.at(-1);
		if (!request) throw new Error("The agent has made no request yet");
		return request;
	}

	/** One line for each refusal that was not forced, and each agent request with a tiny `max_tokens`. */
	get problems(): string[] {
		return this.requests.flatMap(({ refusal, hasTinyMaxTokens, maxTokens, isSideCall }, index) => {
			if (refusal) return refusal.kind === "forced overflow" ? [] : `request ${index}: ${refusal.message}`;
			return hasTinyMaxTokens && !isSideCall ? `request ${index}: max_tokens is ${maxTokens}` : [];
		});
	}

	/** In dollars. */
	get bill(): number {
		return this.requests.reduce((sum, { bill }) => sum + bill, 0);
	}

	/** Refuses the agent's next request as too long. */
	overflowOnce(): void {
		this.#provider.forcedOverflows++;
	}

	async close(): Promise<void> {
		this.#http.close().closeAllConnections();
		await once(this.#http, "close");
	}

	[Symbol.asyncDispose](): Promise<void> {
		return this.close();
	}

	async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
		const { pathname } = new URL(request.url ?? "", this.origin);
		const body = await text(request);
		const protocol = PROTOCOLS.find((protocol) => WIRES[protocol].path === pathname);
		if (protocol) return this.#complete(new RecordedRequest(protocol, request.headers, body), body, response);
		if (pathname !== "/result") return sendJson(response, 404, { error: { message: `No route for ${pathname}` } });
		sendJson(response, 200, this.#results.get(body) ?? { text: `Call ${body} has no scripted result`, isError: true });
	}

	async #complete(record: RecordedRequest, body: string, response: ServerResponse): Promise<void> {
		const wire = WIRES[record.protocol];
		const accepted = this.#provider.admit(wire, body, record);
		this.requests.push(record);
		if (!accepted) {
			const { kind, message = "" } = record.refusal ?? {};
			return sendJson(response, 400, wire.errorBody(message, kind !== "malformed"));
		}
		const reply = accepted.answer(await this.#nextStep(record));
		for (const { id, result } of reply.calls) this.#results.set(id, result);
		if (!accepted.stream) return sendJson(response, 200, wire.body(reply));
		const frames = wire.events(reply).map((event) => {
			if (typeof event === "string") return `data: ${event}\n\n`;
			return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
		});
		response.writeHead(200, { "content-type": "text/event-stream" }).end(frames.join(""));
	}

	async #nextStep(record: RecordedRequest): Promise<Step> {
		if (record.isSideCall) return { text: await this.onSideCall(record) };
		const move = this.queue.shift() ?? { text: "There is nothing more to do." };
		return typeof move === "function" ? move(record) : move;
	}
}

function sendJson(response: ServerResponse, status: number, body: object): void {
	response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
