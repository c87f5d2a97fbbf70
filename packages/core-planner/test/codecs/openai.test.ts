import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import { expect, test } from "vitest";
import { openaiCodec, openaiRecall, openaiUsage } from "../../src/codecs/openai.ts";
import { Compactor } from "../../src/index.ts";

const { read } = openaiCodec;
const edit = (message: ChatCompletionMessageParam, changes: object) => openaiCodec.edit(message, changes, 0);
const call = (json: string) => ({ id: "a", type: "function" as const, function: { name: "read", arguments: json } });

test("custom calls, unparsable arguments and function messages are read as calls and results", () => {
	const custom = { id: "b", type: "custom" as const, custom: { name: "apply_patch", input: "*** Begin" } };
	expect(read({ role: "assistant", tool_calls: [call('{"path":"a"}'), call('{"path":'), custom] }).parts).toEqual([
		{ type: "call", id: "a", tool: "read", input: { path: "a" } },
		{ type: "call", id: "a", tool: "read", input: '{"path":' },
		{ type: "call", id: "b", tool: "apply_patch", input: "*** Begin" },
	]);
	expect(read({ role: "assistant", function_call: { name: "f", arguments: "{}" } }).parts).toMatchObject([{ id: "f" }]);
	expect(read({ role: "function", name: "f", content: null }).parts).toMatchObject([{ callId: "f", text: "" }]);
});

test.each(["reasoning_content", "reasoning", "reasoning_details"])("%s is reasoning, and goes whole", (field) => {
	const reply = { role: "assistant" as const, content: null, tool_calls: [call("{")], vendor: 1 };
	const reasoned = { ...reply, [field]: "Hm." };
	expect(read(reasoned).parts[0]).toEqual({ type: "reasoning", text: "Hm." });
	expect(edit(reasoned, { dropReasoning: true })).toStrictEqual(reply);
	expect(edit({ ...reasoned, content: " " }, { dropTools: true })).toBeUndefined();
	expect(edit({ ...reasoned, tool_calls: undefined }, { dropReasoning: true })).toBeUndefined();
});

test("failure 20: files are not read as text, and a stub keeps the cache marker", () => {
	const marker = { prompt_cache_breakpoint: { mode: "explicit" as const } };
	const prompt = { type: "text" as const, text: "See" };
	const file = { filename: "a.pdf", file_data: "data:application/pdf;base64,QUJD" };
	const message = { role: "user" as const, content: [prompt, { type: "file" as const, file, ...marker }] };
	const images = [{ data: "QUJD", mimeType: "application/pdf" }];
	expect(read(message).parts[1]).toEqual({ type: "attachment", label: "a.pdf", text: "", images });
	const stubbed = edit(message, { outputs: new Map([[1, "stub"]]) });
	expect(stubbed?.content).toEqual([prompt, { type: "text", text: "stub", ...marker }]);
});

test("usage counts cached tokens once", () => {
	const prompt_tokens_details = { cached_tokens: 70, cache_write_tokens: 20 };
	const usage = { prompt_tokens: 100, completion_tokens: 5, total_tokens: 105, prompt_tokens_details };
	expect(openaiUsage(usage)).toEqual({ input: 10, cacheRead: 70, cacheWrite: 20 });
});

test("a recall with broken arguments is told what to give", async () => {
	const answer = await openaiRecall(new Compactor({ codec: openaiCodec }), [], call('{"ref":'));
	expect(answer).toEqual({ role: "tool", tool_call_id: "a", content: "Give a ref or a query." });
});
