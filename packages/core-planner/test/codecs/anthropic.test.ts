import Anthropic from "@anthropic-ai/sdk";
import type { ContentBlockParam, MessageParam } from "@anthropic-ai/sdk/resources/messages";
import { ModelServer } from "@compactkit/testkit";
import { expect, test } from "vitest";
import { anthropicCodec, anthropicRecall, anthropicUsage } from "../../src/codecs/anthropic.ts";
import { Compactor } from "../../src/index.ts";
import { connection } from "./agents.ts";

const { read } = anthropicCodec;
const edit = (role: "user" | "assistant", content: ContentBlockParam[], changes: object) =>
	anthropicCodec.edit({ role, content }, changes, 0)?.content;
const cache_control = { type: "ephemeral" } as const;
const text = { type: "text", text: "And this." } as const;
const thinking = { type: "thinking", thinking: "Hm.", signature: "s" } as const;
const call = { type: "tool_use", id: "a", name: "read", input: {} } as const;
const pdf = { type: "document", source: { type: "base64", media_type: "application/pdf", data: "QUJD" } } as const;

test("results, text and documents in one message are edited one by one, and keep their markers", () => {
	const first = { type: "tool_result", tool_use_id: "a", content: "one" } as const;
	const second = { type: "tool_result", tool_use_id: "b", content: "two", is_error: true, cache_control } as const;
	const content = [first, second, text, { ...pdf, cache_control }];
	expect(read({ role: "user", content }).parts.map(({ type }) => type)).toEqual([
		"result",
		"result",
		"prompt",
		"attachment",
	]);
	const outputs = new Map([
		[1, "stub"],
		[3, "gone"],
	]);
	expect(edit("user", content, { outputs })).toEqual([
		first,
		{ ...second, content: "stub" },
		text,
		{ type: "text", text: "gone", cache_control },
	]);
	expect(edit("user", content, { dropTools: true })).toEqual(content.slice(2));
	expect(edit("user", [first, second], { dropTools: true })).toBeUndefined();
});

test("failure 2: thinking and redacted thinking go whole, and are never left alone or last", () => {
	const content = [thinking, { type: "redacted_thinking", data: "x" } as const, text, thinking, call];
	expect(edit("assistant", content, { dropReasoning: true })).toEqual([text, call]);
	expect(edit("assistant", content, { dropTools: true })).toEqual(content.slice(0, 3));
	expect(edit("assistant", [thinking, call], { dropTools: true })).toBeUndefined();
	expect(edit("assistant", [thinking], { dropReasoning: true })).toBeUndefined();
});

test("a server tool's call and result stay or go together", () => {
	const pair: ContentBlockParam[] = [
		{ type: "server_tool_use", id: "s", name: "web_fetch", input: { url: "u" } },
		{ type: "web_fetch_tool_result", tool_use_id: "s", content: { type: "web_fetch_result", url: "u", content: pdf } },
	];
	expect(read({ role: "assistant", content: pair }).parts).toMatchObject([
		{ type: "call", id: "s" },
		{ type: "result", callId: "s", text: "u", images: [{ data: "QUJD" }] },
	]);
	expect(edit("assistant", [thinking, ...pair, text], { dropReasoning: true })).toEqual([...pair, text]);
	expect(edit("assistant", [...pair, text], { dropTools: true })).toEqual([text]);
});

test("a PDF that was cut is recalled as a document", async () => {
	const history: MessageParam[] = [{ role: "user", content: [pdf, text] }];
	for (let turn = 0; turn < 30; turn++) {
		history.push({ role: "assistant", content: `Thought ${turn}. `.repeat(300) }, { role: "user", content: "Go on." });
	}
	const compactor = new Compactor({ codec: anthropicCodec, recallTool: true });
	const sent = JSON.stringify(await compactor.prepare(history, { model: { window: 20_000 } }));
	expect(sent).not.toContain("QUJD");
	const input = { ref: /document \(ref ([\w.-]+)\)/.exec(sent)?.[1] };
	expect((await anthropicRecall(compactor, history, { ...call, input })).content).toContainEqual(pdf);
});

test("usage is the size of the request, unless server tools ran", async () => {
	await using server = await ModelServer.start();
	const { usage } = await new Anthropic(connection(server, "anthropic-messages")).messages.create({
		model: "claude-opus-5-5",
		max_tokens: 1024,
		cache_control,
		messages: [{ role: "user", content: "Go. ".repeat(3000) }],
	});
	expect(anthropicUsage(usage)).toEqual({ input: 0, cacheRead: 0, cacheWrite: server.requests[0]?.tokens });
	const server_tool_use = { web_search_requests: 1, web_fetch_requests: 0 };
	expect(anthropicUsage({ ...usage, server_tool_use })).toBeUndefined();
});
