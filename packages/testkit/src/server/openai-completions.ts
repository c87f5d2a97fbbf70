import { z } from "zod";
import { promptTokens } from "../model.ts";
import { contentBlocks, errorBody, openAiContent, openAiRole, resultBlock } from "./openai-shared.ts";
import type { Block, Reply, Wire, WireRequest } from "./wire.ts";

const call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });
const message = z.union([
	z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: openAiContent }),
	z.object({
		role: openAiRole,
		content: openAiContent,
		reasoning_content: z.string().nullish(),
		tool_calls: z.array(call).min(1).nullish(),
	}),
]);
const schema = z.object({
	model: z.string(),
	stream: z.boolean().default(false),
	max_tokens: z.int().positive().nullish(),
	max_completion_tokens: z.int().positive().nullish(),
	tools: z.array(z.object({ function: z.looseObject({ name: z.string() }) })).default([]),
	tool_choice: z.unknown().optional(),
	messages: z.array(message).min(1),
});

type Message = z.infer<typeof message>;

function toBlocks(message: Message): Block[] {
	if (message.role === "tool") return [resultBlock(message.tool_call_id, message.content)];
	const { role, content, reasoning_content, tool_calls } = message;
	const blocks = contentBlocks(role, content);
	if (typeof reasoning_content === "string") blocks.unshift({ role, kind: "reasoning", text: reasoning_content });
	for (const { id, function: called } of tool_calls ?? []) {
		blocks.push({ role, kind: "call", text: called.arguments, name: called.name, callId: id });
	}
	return blocks;
}

function parse(body: unknown): WireRequest {
	const request = schema.parse(body);
	const definitions = request.tools.map(
		(tool): Block => ({ role: "system", kind: "definition", name: tool.function.name, text: JSON.stringify(tool) }),
	);
	const empty = request.messages.findIndex(
		(message) => message.role !== "tool" && message.content.length === 0 && !message.tool_calls,
	);
	return {
		model: request.model,
		stream: request.stream,
		maxTokens: request.max_completion_tokens ?? request.max_tokens ?? undefined,
		forbidsCalls: request.tool_choice === "none",
		blocks: [...definitions, ...request.messages.flatMap(toBlocks)],
		fault: empty < 0 ? undefined : `messages.${empty}: content or tool_calls must be set`,
	};
}

function completion(reply: Reply, object: string, field: "message" | "delta"): Record<string, unknown> {
	const { key, model, reasoning, text, calls, usage } = reply;
	const toolCalls = calls.map(({ id, name, arguments: input }, index) => ({
		index,
		id,
		type: "function",
		function: { name, arguments: JSON.stringify(input) },
	}));
	const hasCalls = calls.length > 0;
	const message = {
		role: "assistant",
		content: text ?? null,
		reasoning_content: reasoning,
		tool_calls: hasCalls ? toolCalls : undefined,
	};
	return {
		id: `chatcmpl-${key}`,
		object,
		created: Math.floor(Date.now() / 1000),
		model,
		choices: [{ index: 0, [field]: message, finish_reason: hasCalls ? "tool_calls" : "stop" }],
		usage: {
			prompt_tokens: promptTokens(usage),
			completion_tokens: usage.output,
			total_tokens: promptTokens(usage) + usage.output,
			prompt_tokens_details: { cached_tokens: usage.cacheRead },
		},
	};
}

function events(reply: Reply): ReturnType<Wire["events"]> {
	const { reasoning } = reply;
	const rest = completion({ ...reply, reasoning: undefined }, "chat.completion.chunk", "delta");
	// Reasoning gets a chunk of its own, since clients order blocks by their arrival.
	const choices = [{ index: 0, delta: { role: "assistant", reasoning_content: reasoning }, finish_reason: null }];
	return [{ ...rest, choices, usage: null }, rest, "[DONE]"];
}

export const openAiCompletions: Wire = {
	path: "/v1/chat/completions",
	parse,
	overflowMessage: (tokens, window) =>
		`This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens. Please reduce the length of the messages.`,
	errorBody,
	body: (reply) => completion(reply, "chat.completion", "message"),
	events,
};
