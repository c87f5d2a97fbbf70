import { z } from "zod";
import { isSignatureOf, signReasoning } from "../signatures.ts";
import type { Block, CacheMarker, Reply, Wire, WireEvent, WireRequest } from "./wire.ts";

const MAX_MARKERS = 4;

const marker = z.object({ ttl: z.string().optional() }).nullish();
const markable = z.object({ cache_control: marker });
const text = markable.extend({ type: z.literal("text"), text: z.string() });
const image = markable.extend({ type: z.literal("image"), source: z.object({ data: z.base64() }) });
const asBlocks = (content: unknown): unknown =>
	typeof content === "string" ? [{ type: "text", text: content }] : content;
const callId = z.string().regex(/^[\w-]+$/);
const part = z.discriminatedUnion("type", [
	text,
	image,
	markable.extend({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
	markable.extend({ type: z.literal("redacted_thinking"), data: z.string() }),
	markable.extend({ type: z.literal("tool_use"), id: callId, name: z.string(), input: z.looseObject({}) }),
	markable.extend({
		type: z.literal("tool_result"),
		tool_use_id: callId,
		is_error: z.boolean().optional(),
		content: z.preprocess((content) => asBlocks(content || []), z.array(z.union([text, image])).default([])),
	}),
]);
const message = z.object({
	role: z.enum(["user", "assistant", "system"]),
	content: z.preprocess(asBlocks, z.array(part)),
});
const schema = markable.extend({
	model: z.string(),
	max_tokens: z.int().positive(),
	stream: z.boolean().default(false),
	system: z.preprocess(asBlocks, z.array(text)).default([]),
	tools: z.array(z.looseObject({ name: z.string(), cache_control: marker })).default([]),
	tool_choice: z.object({ type: z.string() }).optional(),
	thinking: z.object({ block_binding: z.object({ prefix_mismatch_behavior: z.string() }).optional() }).optional(),
	messages: z.array(message).min(1),
});

type Part = z.infer<typeof part>;
type Message = z.infer<typeof message>;

function toBlock(role: Block["role"], part: Part): Block {
	switch (part.type) {
		case "text":
			return { role, kind: "text", text: part.text };
		case "image":
			return { role, kind: "image", text: "", images: [part.source.data] };
		case "thinking":
			return { role, kind: "reasoning", text: part.thinking, signature: part.signature };
		case "redacted_thinking":
			return { role, kind: "reasoning", text: "", signature: part.data };
		case "tool_use":
			return { role, kind: "call", text: JSON.stringify(part.input), name: part.name, callId: part.id };
		case "tool_result":
			return {
				role: "tool",
				kind: "result",
				text: part.content.flatMap((inner) => (inner.type === "text" ? inner.text : [])).join("\n"),
				images: part.content.flatMap((inner) => (inner.type === "image" ? inner.source.data : [])),
				callId: part.tool_use_id,
				isError: part.is_error,
			};
	}
}

function findMessageFault({ role, content }: Message, callIds: Set<string>): string | undefined {
	const last = content.at(-1);
	if (!last) return role === "system" ? undefined : "all messages must have non-empty content";
	if (last.type.endsWith("thinking")) return "The final block in an assistant message cannot be `thinking`";
	for (const part of content) {
		const inner = part.type === "tool_result" ? part.content : [part];
		if (inner.some((block) => block.type === "text" && !block.text.trim())) {
			return "text content blocks must contain non-whitespace text";
		}
		if (part.type === "tool_result" && part.is_error && inner.length === 0) {
			return "content cannot be empty if `is_error` is true";
		}
		if (part.type === "thinking" && !isSignatureOf(part.thinking, part.signature)) {
			return "Invalid `signature` in `thinking` block";
		}
		if (part.type.endsWith("thinking") && part.cache_control) return "`thinking` blocks cannot have cache_control";
		if (part.type === "tool_use") {
			if (callIds.has(part.id)) return "`tool_use` ids must be unique";
			callIds.add(part.id);
		}
	}
	return undefined;
}

function findFault(messages: Message[], markers: CacheMarker[]): string | undefined {
	if (markers.length > MAX_MARKERS) {
		return `A maximum of ${MAX_MARKERS} blocks with cache_control may be provided. Found ${markers.length}.`;
	}
	const callIds = new Set<string>();
	for (const [index, message] of messages.entries()) {
		const fault = findMessageFault(message, callIds);
		if (fault) return `messages.${index}: ${fault}`;
	}
	return undefined;
}

function parse(body: unknown): WireRequest {
	const request = schema.parse(body);
	const blocks: Block[] = [];
	const markers: CacheMarker[] = [];
	const markLast = (control: z.infer<typeof marker>): void => {
		if (control) markers.push({ at: blocks.length - 1, isLong: control.ttl === "1h" });
	};
	for (const { cache_control, ...tool } of request.tools) {
		blocks.push({ role: "system", kind: "definition", name: tool.name, text: JSON.stringify(tool) });
		markLast(cache_control);
	}
	const system: Message = { role: "system", content: request.system };
	for (const { role, content } of [system, ...request.messages]) {
		for (const part of content) {
			blocks.push(toBlock(role, part));
			markLast(part.cache_control);
		}
	}
	markLast(request.cache_control);
	return {
		model: request.model,
		stream: request.stream,
		maxTokens: request.max_tokens,
		forbidsCalls: request.tool_choice?.type === "none",
		blocks,
		markers,
		dropsUnboundReasoning: request.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block",
		fault: findFault(request.messages, markers),
	};
}

/** Each block of a reply: whole, as it starts in a stream, and the deltas that complete it. */
function content({ key, reasoning, text, calls }: Reply): { whole: object; start: object; deltas: object[] }[] {
	const blocks: ReturnType<typeof content> = [];
	if (reasoning) {
		const signature = signReasoning(reasoning, key);
		blocks.push({
			whole: { type: "thinking", thinking: reasoning, signature },
			start: { type: "thinking", thinking: "", signature: "" },
			deltas: [
				{ type: "thinking_delta", thinking: reasoning },
				{ type: "signature_delta", signature },
			],
		});
	}
	if (text) {
		blocks.push({
			whole: { type: "text", text },
			start: { type: "text", text: "" },
			deltas: [{ type: "text_delta", text }],
		});
	}
	for (const { id, name, arguments: input } of calls) {
		const start = { type: "tool_use", id, name, input: {} };
		blocks.push({
			whole: { ...start, input },
			start,
			deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(input) }],
		});
	}
	return blocks;
}

function body(reply: Reply): Record<string, unknown> {
	const { input, output, cacheRead, cacheWrite } = reply.usage;
	return {
		id: `msg_${reply.key}`,
		type: "message",
		role: "assistant",
		model: reply.model,
		content: content(reply).map(({ whole }) => whole),
		stop_reason: reply.calls.length > 0 ? "tool_use" : "end_turn",
		stop_sequence: null,
		usage: {
			input_tokens: input,
			output_tokens: output,
			cache_read_input_tokens: cacheRead,
			cache_creation_input_tokens: cacheWrite,
		},
	};
}

function events(reply: Reply): WireEvent[] {
	const message = body(reply);
	return [
		{ type: "message_start", message: { ...message, content: [], stop_reason: null } },
		...content(reply).flatMap(({ start, deltas }, index) => [
			{ type: "content_block_start", index, content_block: start },
			...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
			{ type: "content_block_stop", index },
		]),
		{ type: "message_delta", delta: { stop_reason: message.stop_reason, stop_sequence: null }, usage: message.usage },
		{ type: "message_stop" },
	];
}

export const anthropicMessages: Wire = {
	path: "/v1/messages",
	parse,
	overflowMessage: (tokens, window) => `prompt is too long: ${tokens} tokens > ${window} maximum`,
	errorBody: (message) => ({ type: "error", error: { type: "invalid_request_error", message } }),
	body,
	events,
};
