import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createJevScorer } from "../src/index.ts";
import { replyTo, serve } from "./fixtures.ts";
import { call, calls, conversation } from "./items.ts";

const task = "Fix the login test";
const unpaced = { tokensPerSecond: 1e9, requestsPerSecond: 1e6 };
const sum = (requests, field) => requests.reduce((total, request) => total + request[field], 0);
const byPath = ({ subject }) => (Number(/c(\d+)\.ts/.exec(subject.call)[1]) % 100) / 100;
const scoresByPath = (items) => new Map(items.map(({ id }) => [id, (Number(id.slice(1)) % 100) / 100]));

describe("what is asked", () => {
	it("is one question for each judged output, which goes as a size note", async () => {
		const { server, endpoint } = await serve({ answer: () => 0.7 });
		const items = [
			{ kind: "user", text: "Hello" },
			call("a", { judge: false }),
			call("b", { tool: "write", input: { content: "x".repeat(5000), path: "b.ts" }, isError: true }),
			call("a"),
		];
		expect(await createJevScorer(endpoint).score({ task, items })).toEqual({
			scores: new Map(Object.entries({ a: 0.7, b: 0.7 })),
			asks: 1,
			cacheHits: 0,
			inputTokens: server.requests[0].inputTokens,
			model: "jev-1.13.0",
			failure: undefined,
		});
		const { state, questions } = JSON.parse(server.requests[0].text);
		expect(state).toEqual({
			task,
			history: {
				h1: { user: "Hello" },
				h2: { call: "read(path: src/a.ts)", output: "9 chars, superseded by a later call" },
				h3: { call: expect.stringMatching(/^write\(path: b\.ts, content: x+…\)$/), output: "error, 9 chars" },
				h4: { call: "read(path: src/a.ts)", output: "9 chars" },
			},
		});
		expect(Object.keys(questions)).toEqual(["h3", "h4"]);
		expect(questions.h3.criteria).toEqual({ true: expect.any(String), false: expect.any(String) });
	});

	it("is nothing when no output is judged", async () => {
		const { server, endpoint } = await serve();
		await createJevScorer(endpoint).score({ task, items: [call("a", { judge: false })] });
		expect(server.requests).toEqual([]);
	});

	it("covers thousands of calls, with the task in every window", async () => {
		const { server, endpoint } = await serve({ answer: byPath });
		const items = calls(3000);
		const { scores } = await createJevScorer({ ...endpoint, limits: unpaced, timeoutMs: 1e5 }).score({ task, items });
		expect(scores).toEqual(scoresByPath(items));
		expect(sum(server.requests, "questions")).toBe(3000);
		expect(new Set(server.requests.map(({ text }) => JSON.parse(text).state.task))).toEqual(new Set([task]));
	});

	it("is valid and within a server's caps, for any text", async () => {
		const caps = { maxQuestions: 3, maxBodyBytes: 8192 };
		const { server, endpoint } = await serve(caps);
		const unit = fc.constantFrom("a", " ", "漢", "😀", "\ud83d", '"', "\n", "`", "9f");
		const text = fc.tuple(fc.string({ unit }), fc.nat(300)).map(([part, times]) => part.repeat(times));
		const property = fc.asyncProperty(text, fc.array(fc.tuple(text, fc.jsonValue())), async (anyTask, pairs) => {
			const items = pairs.flatMap(([words, json], index) => [
				{ kind: "user", text: words },
				call(`c${index}`, { input: index % 2 ? json : words }),
			]);
			const scorer = createJevScorer({ ...endpoint, limits: { ...caps, ...unpaced } });
			expect((await scorer.score({ task: anyTask, items })).scores.size).toBe(pairs.length);
		});
		await fc.assert(property, { seed: 1, numRuns: 30 });
		expect(new Set(server.requests.map(({ status }) => status))).toEqual(new Set([200]));
	});
});

describe("the rate limit", () => {
	it.each([{}, { alphabet: "cjk" }, { bulk: "arguments" }])("lets 400 outputs go in one wave (%j)", async (shape) => {
		const { server, endpoint } = await serve({ rateLimited: true });
		const { promise: released, resolve: release } = Promise.withResolvers();
		let started = 0;
		const held = async (url, init) => {
			started++;
			await released;
			return fetch(url, init);
		};
		const scorer = createJevScorer({ ...endpoint, fetch: held, timeoutMs: 1e5 });
		const scoring = scorer.score({ task, items: conversation(400, shape) });
		await tick();
		const firstWave = started;
		release();
		expect((await scoring).scores.size).toBe(400);
		expect(server.requests).toHaveLength(firstWave);
		expect(firstWave).toBeLessThanOrEqual(40);
		expect(sum(server.requests, "inputTokens")).toBeLessThanOrEqual(100_000);
	});

	it.each([
		[{ requestsPerSecond: 3 }, 3],
		[{ tokensPerSecond: 1000 }, 2],
		[{ concurrency: 4 }, 4],
	])("holds requests back under %j", async (limit, expected) => {
		let started = 0;
		const fetch = () => new Promise(() => started++);
		const limits = { maxQuestions: 1, ...limit };
		const scorer = createJevScorer({ url: "http://localhost/", model: "m", fetch, limits, timeoutMs: 200 });
		await scorer.score({ task, items: calls(10) });
		expect(started).toBe(expected);
	});

	it("sends the rest once the second is over", async () => {
		const fetch = async (_, { body }) => replyTo(body);
		const limits = { maxQuestions: 1, requestsPerSecond: 2 };
		const scorer = createJevScorer({ url: "http://localhost/", model: "m", fetch, limits });
		expect((await scorer.score({ task, items: calls(3) })).scores.size).toBe(3);
	});
});

describe("the cache", () => {
	it("serves finished windows as the conversation grows, even in an outage", async () => {
		const { server, endpoint } = await serve({ answer: byPath });
		const scorer = createJevScorer(endpoint);
		await scorer.score({ task, items: calls(130) });
		expect(await scorer.score({ task, items: calls(140) })).toMatchObject({ asks: 1, cacheHits: 128 });
		server.fail("outage");
		expect(await scorer.score({ task, items: calls(140) })).toMatchObject({
			scores: scoresByPath(calls(140)),
			asks: 0,
			model: "jev-1.13.0",
		});
	});

	const long = "x ".repeat(2000);
	it.each([
		["task", { task: "Another task" }],
		["call", { items: [call("b", { input: long, output: "one" })] }],
		["unsent end of the input", { items: [call("a", { input: `${long}y`, output: "one" })] }],
		["output, at the same size", { items: [call("a", { input: long, output: "two" })] }],
		["error flag", { items: [call("a", { input: long, output: "one", isError: true })] }],
	])("asks again after a change of the %s", async (_, change) => {
		const scorer = createJevScorer((await serve()).endpoint);
		const request = { task, items: [call("a", { input: long, output: "one" })] };
		await scorer.score(request);
		expect(await scorer.score({ ...request, ...change })).toMatchObject({ asks: 1, cacheHits: 0 });
	});
});

describe("failures", () => {
	it("split a batch that overflows", async () => {
		const { server, endpoint } = await serve({ maxQuestions: 10, answer: byPath });
		const scorer = createJevScorer(endpoint);
		const request = { task, items: calls(40) };
		expect(await scorer.score(request)).toMatchObject({ scores: scoresByPath(calls(40)), failure: undefined });
		expect(sum(server.requests, "questions")).toBe(40);
		expect(await scorer.score(request)).toMatchObject({ asks: 0, cacheHits: 40 });
	});

	it("stop splitting when nothing is small enough", async () => {
		const { server, endpoint } = await serve();
		server.fail("overflow");
		const scoring = await createJevScorer(endpoint).score({ task, items: calls(64) });
		expect(scoring).toMatchObject({ asks: 7, failure: { kind: "overflow" } });
	});

	it.each([
		["html-403", "blocked"],
		["malformed", "malformed"],
	])("lose only the batch that met %s", async (fault, kind) => {
		const { server, endpoint } = await serve();
		server.fail(fault, { containing: "c5.ts" });
		const scorer = createJevScorer({ ...endpoint, limits: { maxQuestions: 2, concurrency: 1 } });
		const { scores, failure } = await scorer.score({ task, items: calls(6) });
		expect([...scores.keys()].sort()).toEqual(["c0", "c1", "c2", "c3"]);
		expect(failure.kind).toBe(kind);
		server.recover();
		expect(await scorer.score({ task, items: calls(6) })).toMatchObject({ asks: 1, failure: undefined });
	});

	it("start no more batches once the key is refused", async () => {
		const { endpoint } = await serve({ apiKey: "another" });
		const scorer = createJevScorer({ ...endpoint, limits: { maxQuestions: 1, concurrency: 2 } });
		const scoring = await scorer.score({ task, items: calls(20) });
		expect(scoring).toMatchObject({ asks: 2, failure: { kind: "unauthorized" } });
	});

	it("keep what was answered before the deadline", async () => {
		const fetch = async (_, { body }) => (body.includes("c0.ts") ? new Promise(() => {}) : replyTo(body));
		const options = { url: "http://localhost/", model: "m", fetch, timeoutMs: 500, limits: { maxQuestions: 1 } };
		const scoring = await createJevScorer(options).score({ task, items: calls(2) });
		expect(scoring).toMatchObject({ scores: new Map([["c1", 0.5]]), failure: { kind: "timeout" } });
	});

	it("reject when the caller cancels", async () => {
		const { server, endpoint } = await serve();
		server.fail("hang");
		const controller = new AbortController();
		const scoring = createJevScorer(endpoint).score({ task, items: calls(1), signal: controller.signal });
		await expect.poll(() => server.requests.length, { timeout: 10_000 }).toBe(1);
		controller.abort();
		await expect(scoring).rejects.toMatchObject({ name: "AbortError" });
	});
});
