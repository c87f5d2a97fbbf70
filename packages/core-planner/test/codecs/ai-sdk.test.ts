import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { ModelServer } from "@compactkit/testkit";
import {
	experimental_createSteering,
	generateText,
	isStepCount,
	jsonSchema,
	type ModelMessage,
	type ToolResultPart,
	tool,
} from "ai";
import { expect, test } from "vitest";
import { aiSdkCodec, aiSdkHooks, aiSdkUsage } from "../../src/codecs/ai-sdk.ts";
import { Compactor, type Edit } from "../../src/index.ts";
import { connection } from "./agents.ts";

const { read } = aiSdkCodec;
const edit = (message: ModelMessage, changes: Edit) => aiSdkCodec.edit(message, changes, 0);
const item = (itemId: string) => ({ providerOptions: { openai: { itemId } } });
const reasoning = { type: "reasoning", text: "Hm.", ...item("rs_1") } as const;
const call = { type: "tool-call", toolCallId: "a", toolName: "read", input: {} } as const;
const resultOf = (output: ToolResultPart["output"]) =>
	({ type: "tool-result", toolCallId: "a", toolName: "read", output }) as const;

test.each<[ToolResultPart["output"], string, object]>([
	[{ type: "json", value: { a: 1 } }, '{"a":1}', { type: "text", value: "stub" }],
	[{ type: "error-json", value: [1] }, "[1]", { type: "error-text", value: "stub" }],
	[{ type: "error-text", value: "no" }, "no", { type: "error-text", value: "stub" }],
	[{ type: "execution-denied", reason: "no" }, "no", { type: "execution-denied", reason: "stub" }],
	[{ type: "content", value: [{ type: "text", text: "a" }] }, "a", { type: "text", value: "stub" }],
])("the output %j is read as text, and its stub keeps the error and the options", (output, text, stub) => {
	const block = { ...resultOf(output), providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } };
	const message: ModelMessage = { role: "tool", content: [block] };
	expect(read(message).parts).toMatchObject([{ text, isError: !["json", "content"].includes(output.type) }]);
	expect(edit(message, { outputs: new Map([[0, "stub"]]) })?.content).toEqual([{ ...block, output: stub }]);
});

test.each([
	"QUJD",
	"data:image/png;base64,QUJD",
	new URL("data:image/png;base64,QUJD"),
	Buffer.from("ABC"),
	Uint8Array.of(65, 66, 67).buffer,
	{ type: "data" as const, data: Uint8Array.of(65, 66, 67) },
])("failure 20: file data in form %# is read as an image", (data) => {
	const { parts } = read({ role: "user", content: [{ type: "file", data, mediaType: "image/png" }] });
	expect(parts).toMatchObject([{ text: "", images: [{ data: "QUJD", mimeType: "image/png" }] }]);
});

test("failure 3: Responses gets no item's id once its reasoning is gone", async () => {
	await using server = await ModelServer.start();
	const text = {
		type: "text",
		text: "Done.",
		providerOptions: { openai: { itemId: "msg_1", phase: "commentary" } },
	} as const;
	const reply = edit(
		{ role: "assistant", content: [reasoning, text, { ...call, ...item("fc_1") }] },
		{ dropReasoning: true },
	);
	const result: ModelMessage = { role: "tool", content: [resultOf({ type: "text", value: "x" })] };
	const messages: ModelMessage[] = [{ role: "user", content: "Go." }, ...(reply ? [reply] : []), result];
	await generateText({ model: createOpenAI(connection(server))("gpt-4.1"), messages });
	const body = JSON.stringify(server.requests[0]?.body);
	expect(body).toContain('"phase":"commentary"');
	expect(body + JSON.stringify(reply)).not.toMatch(/rs_1|msg_1|fc_1/);
});

test("a hosted tool keeps the Responses reasoning that it needs, or leaves with it", () => {
	const hosted = [{ ...call, providerExecuted: true, ...item("ws_1") }, resultOf({ type: "json", value: {} })];
	const message: ModelMessage = { role: "assistant", content: [reasoning, ...hosted, { type: "text", text: "" }] };
	expect(edit(message, { dropReasoning: true })).toBe(message);
	expect(edit(message, { dropReasoning: true, dropTools: true })).toBeUndefined();
});

test("approvals pass through the hooks, and leave with their call", async () => {
	await using server = await ModelServer.start();
	const { prepareStep } = aiSdkHooks(new Compactor({ codec: aiSdkCodec }), { model: { window: 100_000 } });
	const messages: ModelMessage[] = [{ role: "user", content: "Go." }];
	const bash = tool({ inputSchema: jsonSchema({ type: "object" }), needsApproval: true, execute: () => "It ran." });
	const model = createAnthropic(connection(server))("claude-opus-5-5");
	const run = () => generateText({ model, messages, tools: { bash }, stopWhen: isStepCount(3), prepareStep });
	server.queue.push({ calls: [{ name: "bash", arguments: {} }] });
	const asked = await run();
	const approvalId = asked.content.find((part) => part.type === "tool-approval-request")?.approvalId ?? "";
	messages.push(...asked.responseMessages, {
		role: "tool",
		content: [{ type: "tool-approval-response", approvalId, approved: true }],
	});
	await run();
	expect(server.problems).toEqual([]);
	expect(server.last.text).toContain("It ran.");
	const step = messages.slice(1);
	expect(step.map((message) => read(message).parts.map(({ type }) => type))).toEqual([["call"], ["result"]]);
	expect(step.map((message) => edit(message, { dropTools: true }))).toEqual([undefined, undefined]);
});

test("steering messages stay in their place, and a step's usage is the size of its request", async () => {
	await using server = await ModelServer.start();
	const steering = experimental_createSteering();
	const { prepareStep } = aiSdkHooks(new Compactor({ codec: aiSdkCodec }), { model: { window: 100_000 } });
	const step = { calls: [{ name: "bash", arguments: {} }] };
	server.queue.push(() => {
		steering.steer("Use tabs.");
		return step;
	}, step);
	const { steps } = await generateText({
		model: createAnthropic(connection(server))("claude-opus-5-5"),
		prompt: "Go. ".repeat(3000),
		tools: { bash: tool({ inputSchema: jsonSchema({ type: "object" }), execute: () => "It ran." }) },
		providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
		stopWhen: isStepCount(5),
		experimental_steering: steering,
		prepareStep,
	});
	expect(server.agentRequests.map(({ text }) => text.split("Use tabs.").length - 1)).toEqual([0, 1, 1]);
	expect(server.last.extendsPrevious).toBe(true);
	const { input, cacheRead, cacheWrite } = server.last.usage;
	expect(cacheRead).toBeGreaterThan(0);
	expect(aiSdkUsage(steps.at(-1)?.usage)).toEqual({ input, cacheRead, cacheWrite });
});
