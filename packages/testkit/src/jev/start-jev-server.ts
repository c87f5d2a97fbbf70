import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { zstdDecompressSync } from "node:zlib";
import { answerAll, type JevQuestion } from "./answer.ts";
import { checkRequest } from "./check-request.ts";
import { errorReplies, type JevFault, spoilsAnswer, spoiltAnswers } from "./faults.ts";
import type { Dialect, Reply } from "./reply.ts";

export interface JevServerOptions {
	/** The only key accepted. Without it none is needed, as on a self-hosted server. */
	apiKey?: string;
	/** The probability of "yes". By default a hash of the question's subject, from 0.02 to 0.3. */
	answer?: (question: JevQuestion) => number;
	latencyMs?: number;
	/** Caps like a self-hosted server's. More gets a 413. */
	maxQuestions?: number;
	maxBodyBytes?: number;
	/** Answers 429 past the documented 100k tokens or 40 requests in any one second. */
	rateLimited?: boolean;
}

export interface ReceivedJevRequest {
	path: string;
	headers: IncomingHttpHeaders;
	/** The body, decompressed. */
	text: string;
	receivedAt: number;
	/** Both 0 unless the request was accepted. */
	questions: number;
	inputTokens: number;
	/** Unset while there is no reply. */
	status?: number;
}

interface FaultOptions {
	/** How many requests fail. By default all do, until `recover`. */
	times?: number;
	/** Fails only the requests whose body has this text. */
	containing?: string;
	/** Extra headers of the reply, such as `retry-after`. */
	headers?: Record<string, string>;
}

export interface JevServer extends AsyncDisposable {
	origin: string;
	/** TypeSafe's route. OpenRouter's two are at `origin` plus `/api/v1/systemone` or `/api/alpha/decisions`. */
	url: string;
	requests: ReceivedJevRequest[];
	fail(fault: JevFault, options?: FaultOptions): void;
	recover(): void;
	close(): Promise<void>;
}

const ROUTES = new Set(["GET /v1/models", "POST /v1/systemone", "POST /api/v1/systemone", "POST /api/alpha/decisions"]);
const MODEL_LIST = { models: [{ name: "jev-latest", description: "The newest Jev", release_date: "2026-10-14" }] };

/** A loopback server that follows Jev's wire contract. It judges nothing: its answers come from `answer`. */
export async function startJevServer(options: JevServerOptions = {}): Promise<JevServer> {
	const { apiKey, latencyMs = 0, maxQuestions = Number.POSITIVE_INFINITY, maxBodyBytes = 32 * 2 ** 20 } = options;
	const requests: ReceivedJevRequest[] = [];
	let faults: (FaultOptions & { fault: JevFault; times: number })[] = [];

	function exceedsRate({ receivedAt }: ReceivedJevRequest, tokens: number): boolean {
		const accepted = requests.filter((other) => other.questions > 0 && receivedAt - other.receivedAt < 1000);
		return accepted.length >= 40 || accepted.reduce((sum, other) => sum + other.inputTokens, tokens) > 100_000;
	}

	function replyTo(route: string, request: ReceivedJevRequest, dialect: Dialect, fault?: JevFault): Reply {
		const { headers, text } = request;
		const refuse = (name: keyof typeof errorReplies): Reply => errorReplies[name]({ dialect, text });
		if (fault && fault !== "hang" && fault !== "reset" && !spoilsAnswer(fault)) return refuse(fault);
		if (!ROUTES.has(route)) return refuse("not-found");
		if (apiKey && headers.authorization !== `Bearer ${apiKey}`) return refuse("unauthorized");
		if (request.path === "/v1/models") return { status: 200, body: MODEL_LIST };
		if (!headers["content-type"]?.startsWith("application/json")) return refuse("unsupported-media");
		if (Buffer.byteLength(text) > maxBodyBytes) return refuse("too-large");

		const checked = checkRequest(text, dialect);
		if ("fault" in checked) return refuse(checked.fault);
		const { body, inputTokens } = checked;
		const answers = answerAll(body, options.answer);
		if (answers.length > maxQuestions) return refuse("too-large");
		if (options.rateLimited && exceedsRate(request, inputTokens)) return refuse("rate-limit");
		request.questions = answers.length;
		request.inputTokens = inputTokens;
		if (fault && spoilsAnswer(fault) && answers[0]) answers[0][1] = spoiltAnswers[fault];

		const usage = { input_tokens: inputTokens, output_tokens: 21 * answers.length };
		const result = { model: "jev-1.13.0", answers: Object.fromEntries(answers), usage };
		if (dialect === "typesafe") return { status: 200, body: result };
		const cost = (inputTokens * 0.042) / 1e6;
		const routed = { id: `gen-${requests.length}`, provider: "TypeSafe", model: "typesafe/jev-1.13-20260917" };
		return { status: 200, body: { ...result, ...routed, usage: { ...usage, cost } } };
	}

	async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
		const { headers, method, url: path = "" } = incoming;
		const bytes = await buffer(incoming);
		const text = String(headers["content-encoding"] === "zstd" ? zstdDecompressSync(bytes) : bytes);
		const receivedAt = performance.now();
		const request: ReceivedJevRequest = { path, headers, text, receivedAt, questions: 0, inputTokens: 0 };
		const id = requests.push(request);

		const due = faults.find(({ times, containing = "" }) => times > 0 && text.includes(containing));
		if (due) due.times--;
		if (due?.fault === "hang") return;
		if (due?.fault === "reset") return void response.destroy();

		const dialect = path.startsWith("/api/") ? "openrouter" : "typesafe";
		const latency = sleep(latencyMs);
		const reply = replyTo(`${method} ${path}`, request, dialect, due?.fault);
		await latency;
		request.status = reply.status;
		response.writeHead(reply.status, {
			"content-type": typeof reply.body === "string" ? "text/html" : "application/json",
			[dialect === "typesafe" ? "x-typesafe-request-id" : "x-generation-id"]: `req-${id}`,
			...reply.headers,
			...due?.headers,
		});
		response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
	}

	const server = createServer((incoming, response) => {
		handle(incoming, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const address = server.address();
	if (address === null || typeof address === "string") throw new Error("The Jev server has no port.");
	const origin = `http://127.0.0.1:${address.port}`;

	async function close(): Promise<void> {
		const closed = new Promise((resolve) => server.close(resolve));
		server.closeAllConnections();
		await closed;
	}

	return {
		origin,
		url: `${origin}/v1/systemone`,
		requests,
		fail(fault, faultOptions) {
			faults.push({ fault, times: Number.POSITIVE_INFINITY, ...faultOptions });
		},
		recover() {
			faults = [];
		},
		close,
		[Symbol.asyncDispose]: close,
	};
}
