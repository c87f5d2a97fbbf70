import { describe, expect, test } from "vitest";
import { retentionOf } from "../src/cache-life.ts";
import { repairCacheMarkers } from "../src/cache-markers.ts";
import { modelInfo } from "../src/model-info.ts";

const marker = { type: "ephemeral", ttl: "1h" };
const text = (marked = false) => ({ type: "text", text: "words", ...(marked && { cache_control: marker }) });
const user = (marked = false) => ({ role: "user", content: [text(marked)] });
const reply = (...content: object[]) => ({ role: "assistant", content: content.length > 0 ? content : [text()] });
const thinking = { type: "thinking", thinking: "hm" };
const request = (...messages: object[]) => ({ tools: [{ cache_control: marker }], system: [text(true)], messages });
const marked = (payload) =>
	repairCacheMarkers(payload)?.messages.flatMap(({ content }, index) =>
		[content].flat().flatMap((block, at) => (block.cache_control ? `${index}.${at}` : [])),
	);

describe("cache markers", () => {
	test.each([
		["stranded at the start", request(user(true), reply(), user(), reply(), user()), ["2.0", "4.0"]],
		["only in the head", request(user(), reply(), user(), user()), ["0.0", "3.0"]],
		["content as a string", request(user(true), reply(), { role: "user", content: "words" }), ["0.0", "2.0"]],
		["a pad", request(user(true), reply(text(), thinking), { role: "user", content: "Continue." }), ["0.0", "1.0"]],
		[
			"a message for one turn",
			request(user(), reply(), user(), { ...user(), clear_at: "next_user_message" }),
			["0.0", "2.0"],
		],
		["three in the head", { ...request(user(true), reply(), user()), system: [text(true), text(true)] }, ["2.0"]],
		["a marked tail", request(user(true), reply(), user(true)), undefined],
		["caching off", { messages: [user(), reply(), user()] }, undefined],
		["another format", "words", undefined],
	])("%s", (_name, payload, expected) => {
		const before = structuredClone(payload);
		expect(marked(payload)).toEqual(expected);
		expect(payload).toEqual(before);
	});

	test("keep their lifetime", () => {
		expect(repairCacheMarkers(request(user(), reply(), user())).messages[2]).toEqual(user(true));
	});
});

describe("the cache's life and price", () => {
	const cost = { input: 2, cacheRead: 0.2, cacheWrite: 2.5 };
	const short = { system: [{ cache_control: { type: "ephemeral" } }] };
	test.each([
		["anthropic", "anthropic-messages", short, 20, 2.5],
		["gateway", "anthropic-messages", short, 5, 2.5],
		["anthropic", "anthropic-messages", request(), 60, 4],
		["anthropic", "anthropic-messages", undefined, 60, 2.5],
		["openai", "openai-responses", {}, 5, 2.5],
		["openai", "openai-responses", { prompt_cache_retention: "24h" }, 60, 2.5],
	])("%s, case %#", (provider, api, payload, minutes, cacheWrite) => {
		const info = modelInfo({ provider, api, cost, contextWindow: 1000 }, payload && retentionOf(payload));
		expect([info.cacheLifeMs, info.prices.cacheWrite]).toEqual([minutes * 60_000, cacheWrite]);
	});
});
