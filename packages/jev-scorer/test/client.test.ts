import { setImmediate as tick } from "node:timers/promises";
import { inspect } from "node:util";
import { expect, it, vi } from "vitest";
import { createJevClient } from "../src/index.ts";
import { apiKey, replyTo, serve } from "./fixtures.ts";

const { waits } = vi.hoisted(() => ({ waits: [] }));
vi.mock("node:timers/promises", async (original) => ({
	...(await original()),
	setTimeout: async (delay) => waits.push(delay),
}));

const question = { instructions: "Is `note` private?", criteria: { true: "Private", false: "Public" } };
const request = { state: { note: "private words" }, questions: { k: question } };
const offline = { url: "http://localhost/v1/systemone", model: "jev-latest", apiKey };

it.each([
	["/v1/systemone", "jev-latest", "jev-1.13.0"],
	["/api/v1/systemone", "typesafe/jev-1.13", "typesafe/jev-1.13-20260917"],
	["/api/alpha/decisions", "typesafe/jev-1.13", "typesafe/jev-1.13-20260917"],
])("asks at %s", async (path, model, answering) => {
	const { server } = await serve({ answer: () => 0.42 });
	expect(await createJevClient({ url: server.origin + path, model, apiKey }).ask(request)).toEqual({
		probabilities: new Map([["k", 0.42]]),
		model: answering,
		inputTokens: server.requests[0].inputTokens,
	});
});

it("sends no authorization without a key, and no lone surrogate", async () => {
	const { server } = await serve({ apiKey: undefined });
	await createJevClient({ url: server.url, model: "jev-latest" }).ask({ ...request, state: ["half \ud83d"] });
	expect(server.requests[0].headers).not.toHaveProperty("authorization");
	expect(JSON.parse(server.requests[0].text).state).toEqual(["half \ufffd"]);
});

it.each([
	["overflow", "overflow", "too large", 1],
	["too-large", "overflow", "HTTP 413", 1],
	["unknown-model", "rejected", "configured model", 1],
	["rule", "rejected", "HTTP 400", 1],
	["unicode", "rejected", "HTTP 400", 1],
	["not-found", "rejected", "no such path", 1],
	["unsupported-media", "rejected", "HTTP 415", 1],
	["echo-422", "rejected", "HTTP 422", 1],
	["unauthorized", "unauthorized", "API key", 1],
	["no-credit", "no-credit", "credit", 1],
	["html-403", "blocked", "firewall", 1],
	["redirect", "redirect", "not followed", 1],
	["html-200", "malformed", "not JSON", 1],
	["malformed", "malformed", "not a probability", 1],
	["out-of-range", "malformed", "not a probability", 1],
	["missing-answer", "malformed", "missing", 1],
	["rate-limit", "rate-limit", "rate limit", 3],
	["overloaded", "outage", "HTTP 529", 3],
	["reset", "unreachable", "UND_ERR_SOCKET", 3],
])("names the cause of %s, and echoes nothing", async (fault, kind, text, attempts) => {
	const { server, endpoint } = await serve();
	server.fail(fault);
	const error = await createJevClient(endpoint)
		.ask(request)
		.catch((thrown) => thrown);
	expect(error).toMatchObject({ name: "JevError", kind, message: expect.stringContaining(text) });
	expect(inspect(error)).not.toMatch(/private words|loopback-key|Cloudflare/);
	expect(server.requests).toHaveLength(attempts);
});

it("does not pass on what a transport's error quotes", async () => {
	const fetch = async (_, init) => Promise.reject(new TypeError(`Bad header ${init.headers.authorization}`));
	const error = await createJevClient({ ...offline, fetch })
		.ask(request)
		.catch((thrown) => thrown);
	expect(error.kind).toBe("unreachable");
	expect(inspect(error)).not.toContain(apiKey);
});

it.each([
	[{ "retry-after": "2" }, 2000],
	[{ "retry-after": "2", "retry-after-ms": "150" }, 150],
	[{ "retry-after": "soon" }, 0],
])("waits as %j says", async (headers, delay) => {
	const fetch = vi.fn(async (_, { body }) => replyTo(body));
	fetch.mockResolvedValueOnce(new Response("", { status: 429, headers }));
	waits.length = 0;
	await createJevClient({ ...offline, fetch }).ask(request);
	expect(waits).toEqual([delay]);
});

it.each(["3600", new Date(Date.now() + 3_600_000).toUTCString()])(
	"gives up at once when Retry-After is past the deadline (%#)",
	async (after) => {
		const { server, endpoint } = await serve();
		server.fail("rate-limit", { headers: { "retry-after": after } });
		await expect(createJevClient(endpoint).ask(request)).rejects.toMatchObject({ kind: "rate-limit" });
		expect(server.requests).toHaveLength(1);
	},
);

it("times out even if the transport ignores its signal", async () => {
	const client = createJevClient({ ...offline, timeoutMs: 20, fetch: () => new Promise(() => {}) });
	await expect(client.ask(request)).rejects.toMatchObject({ kind: "timeout" });
});

it("cancels what is in flight, and never sends what is queued", async () => {
	const signals = [];
	const fetch = (_, { signal }) =>
		new Promise((_resolve, reject) => {
			signals.push(signal);
			signal.addEventListener("abort", () => reject(signal.reason));
		});
	const client = createJevClient({ ...offline, fetch, limits: { concurrency: 2 } });
	const controller = new AbortController();
	const asks = Promise.allSettled([1, 2, 3].map(() => client.ask({ ...request, signal: controller.signal })));
	await tick();
	controller.abort("stop");
	expect((await asks).map(({ reason }) => reason)).toEqual(["stop", "stop", "stop"]);
	await tick();
	expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
});

it.each([
	[{ apiKey: "two\nlines" }, "apiKey"],
	[{ timeoutMs: Number.NaN }, "timeoutMs"],
	[{ limits: { maxQuestions: 0 } }, "limits.maxQuestions"],
])("refuses the option %j", (option, name) => {
	expect(() => createJevClient({ ...offline, ...option })).toThrow(`${name}: `);
});
