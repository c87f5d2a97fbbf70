import { OpenRouter } from "@openrouter/sdk";
import { noul, TypeSafeClient } from "@typesafe-ai/sdk";
import { describe, expect, it, onTestFinished } from "vitest";
import { startJevServer } from "../src/jev/index.ts";

const apiKey = "loopback-key";
const request = {
	state: { task: "Fix the build", items: { a: "tsconfig.json" } },
	questions: { k: noul("Is `items.a` needed for `task`?", { true: "Needed", false: "Not needed" }) },
};

async function start(options = {}) {
	const server = await startJevServer({
		apiKey,
		answer: ({ subject }) => (subject === "tsconfig.json" ? 0.876 : 0),
		...options,
	});
	onTestFinished(server.close);
	return server;
}

const typesafe = (server, options = {}) =>
	new TypeSafeClient({ apiKey, baseURL: server.origin, logLevel: "off", retry: { maxRetries: 0 }, ...options });

describe("with TypeSafe's SDK", () => {
	it("answers about the named subject, to two decimals", async () => {
		const { data, requestId } = await typesafe(await start())
			.systemOne(request)
			.withResponse();
		expect(data).toMatchObject({ model: "jev-1.13.0", answers: { k: { type: "noul", noul: 0.88 } } });
		expect(data.usage.input_tokens).toBeGreaterThan(300);
		expect(requestId).toBe("req-1");
	});

	it("reads a compressed body", async () => {
		const server = await start();
		await typesafe(server).systemOne({ ...request, state: "word ".repeat(1000) });
		expect(server.requests).toMatchObject([{ headers: { "content-encoding": "zstd" }, status: 200 }]);
	});

	it("lists models only for the right key", async () => {
		const server = await start();
		expect(await typesafe(server).models.list()).toMatchObject([{ name: "jev-latest" }]);
		await expect(typesafe(server, { apiKey: "other" }).models.list()).rejects.toMatchObject({
			name: "AuthenticationError",
			body: { detail: { error_type: "authentication_error" } },
		});
	});

	const long = noul("word ".repeat(25_000));
	it.each([
		["a long state", { state: "word ".repeat(33_000) }, { error_type: "max_tokens_exceeded" }],
		["long questions", { questions: { a: long, b: long, c: long } }, { error_type: "max_tokens_exceeded" }],
		["a short model id", { model: "jev-1.13" }, { error_type: "api_usage_error" }],
		["a lone surrogate", { state: "\ud83d" }, expect.stringContaining("Unicode")],
	])("refuses %s", async (_, change, detail) => {
		await expect(typesafe(await start()).systemOne({ ...request, ...change })).rejects.toMatchObject({
			name: "BadRequestError",
			body: { detail },
		});
	});

	it.each([
		["rule", 400, "needs instructions"],
		["html-403", 403, "Cloudflare"],
		["too-large", 413, "too large"],
		["unsupported-media", 415, "media type"],
		["echo-422", 422, "Fix the build"],
		["rate-limit", 429, "Rate limit"],
		["overloaded", 529, "Overloaded"],
	])("plays the fault %s", async (fault, status, text) => {
		const server = await start();
		server.fail(fault);
		const error = await typesafe(server)
			.systemOne(request)
			.catch((thrown) => thrown);
		expect(error.status).toBe(status);
		expect(JSON.stringify(error.body)).toContain(text);
		server.recover();
		await expect(typesafe(server).systemOne(request)).resolves.toHaveProperty("answers.k");
	});

	it("sends Retry-After, and serves the retry", async () => {
		const server = await start();
		server.fail("rate-limit", { times: 1, headers: { "retry-after": "3" } });
		await expect(typesafe(server).systemOne(request)).rejects.toMatchObject({ retryAfterMs: 3000 });
		server.fail("overloaded", { times: 1, headers: { "retry-after-ms": "1" } });
		await typesafe(server, { retry: { maxRetries: 1 } }).systemOne(request);
		expect(server.requests.map(({ status }) => status)).toEqual([429, 529, 200]);
	});
});

describe("with OpenRouter's SDK", () => {
	const decisionsRequest = { ...request, model: "typesafe/jev-1.13", sessionId: "session" };
	const openRouter = (server) =>
		new OpenRouter({ apiKey, serverURL: `${server.origin}/api/v1`, retryConfig: { strategy: "none" } });

	it("passes the SDK's schema on both routes", async () => {
		const server = await start();
		const client = openRouter(server);
		const replies = [
			await client.systemOne.create({ decisionsRequest }),
			await client.alpha.decisions.create({ decisionsRequest }, { serverURL: server.origin }),
		];
		expect(server.requests.map(({ path }) => path)).toEqual(["/api/v1/systemone", "/api/alpha/decisions"]);
		for (const reply of replies) {
			expect(reply).toMatchObject({ provider: "TypeSafe", answers: { k: { noul: 0.88 } } });
			expect(reply.usage.cost).toBeGreaterThan(0);
		}
	});

	it.each([
		["overflow", "BadRequestResponseError"],
		["unauthorized", "UnauthorizedResponseError"],
		["no-credit", "PaymentRequiredResponseError"],
		["too-large", "PayloadTooLargeResponseError"],
		["rate-limit", "TooManyRequestsResponseError"],
		["overloaded", "ProviderOverloadedResponseError"],
	])("plays the fault %s", async (fault, name) => {
		const server = await start();
		server.fail(fault);
		await expect(openRouter(server).systemOne.create({ decisionsRequest })).rejects.toMatchObject({ name });
	});
});

it.each([
	["an extra field", { session_id: "session" }, 400],
	["a question without words", { questions: { k: { type: "noul" } } }, 400],
	["a null state", { state: null }, 422],
	["no questions", { questions: {} }, 422],
	["more questions than its cap", { questions: { a: noul("A?"), b: noul("B?") } }, 413],
])("refuses %s", async (_, change, status) => {
	const server = await start({ maxQuestions: 1 });
	const response = await fetch(server.url, {
		method: "POST",
		headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
		body: JSON.stringify({ model: "jev-latest", ...request, ...change }),
	});
	expect(response.status).toBe(status);
});
