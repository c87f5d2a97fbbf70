import { z } from "zod";
import { promptTokens } from "../model.ts";
import { itemIds, pairedReasoningId, reasoningItem } from "../signatures.ts";
import { contentBlocks, errorBody, openAiContent, openAiRole, resultBlock } from "./openai-shared.ts";
import type { Block, Reply, Wire, WireEvent, WireRequest } from "./wire.ts";

const identified = z.object({ id: z.string().optional() });
const item = z.union([
	identified.extend({ type: z.literal("message").default("message"), role: openAiRole, content: openAiContent }),
	identified.extend({ type: z.literal("function_call"), call_id: z.string(), name: z.string(), arguments: z.string() }),
	identified.extend({ type: z.literal("function_call_output"), call_id: z.string(), output: openAiContent }),
	identified.extend({
		type: z.literal("reasoning"),
		summary: z.array(z.object({ text: z.string() })),
		encrypted_content: z.string().nullish(),
	}),
]);
const schema = z.object({
	model: z.string(),
	stream: z.boolean().default(false),
	max_output_tokens: z.int().min(16).nullish(),
	previous_response_id: z.null("This server stores no responses").optional(),
	instructions: openAiContent,
	tools: z.array(z.looseObject({ name: z.string().optional() })).default([]),
	tool_choice: z.unknown().optional(),
	input: z.preprocess(
		(input) => (typeof input === "string" ? [{ role: "user", content: input }] : input),
		z.array(item).min(1),
	),
});

type Item = z.infer<typeof item>;

function toBlocks(item: Item): Block[] {
	const role = "assistant";
	switch (item.type) {
		case "message":
			return contentBlocks(item.role, item.content).map((block) => ({ ...block, itemId: item.id }));
		case "function_call":
			return [{ role, kind: "call", text: item.arguments, name: item.name, callId: item.call_id, itemId: item.id }];
		case "function_call_output":
			return [resultBlock(item.call_id, item.output)];
		case "reasoning": {
			const text = item.summary.map((part) => part.text).join("\n");
			return [{ role, kind: "reasoning", text, itemId: item.id, signature: item.encrypted_content ?? undefined }];
		}
	}
}

function isFollowedUp(reasoning: Item, next: Item | undefined): boolean {
	if (reasoning.id) return pairedReasoningId(next?.id) === reasoning.id;
	return next?.type === "function_call" || (next?.type === "message" && next.role === "assistant");
}

function findFault(items: Item[]): string | undefined {
	const seen = new Set<string>();
	for (const [index, item] of items.entries()) {
		const { id, type } = item;
		if (type === "message" && item.content.length === 0) return `input.${index}: content must not be empty`;
		if (type === "reasoning" && !isFollowedUp(item, items[index + 1])) {
			return `Item '${id}' of type 'reasoning' was provided without its required following item.`;
		}
		if (!id) continue;
		if (seen.has(id)) return `Duplicate item found with id ${id}.`;
		seen.add(id);
		const reasoningId = pairedReasoningId(id);
		if (reasoningId && !seen.has(reasoningId)) {
			return `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${reasoningId}'.`;
		}
	}
	return undefined;
}

function parse(body: unknown): WireRequest {
	const request = schema.parse(body);
	const definitions = request.tools.map(
		(tool): Block => ({ role: "system", kind: "definition", name: tool.name, text: JSON.stringify(tool) }),
	);
	return {
		model: request.model,
		stream: request.stream,
		maxTokens: request.max_output_tokens ?? undefined,
		forbidsCalls: request.tool_choice === "none",
		blocks: [...definitions, ...contentBlocks("system", request.instructions), ...request.input.flatMap(toBlocks)],
		fault: findFault(request.input),
	};
}

/** Each item of a reply: whole, the fields that start empty in a stream, and the events that fill them. */
function output({ key, reasoning, text, calls }: Reply): { whole: WireEvent; empty: object; fill: WireEvent[] }[] {
	const ids = itemIds(key, Boolean(reasoning));
	const items: ReturnType<typeof output> = [];
	const status = "completed";
	if (reasoning) {
		const part = { type: "summary_text", text: "" };
		items.push({
			whole: reasoningItem(reasoning, key),
			empty: { summary: [] },
			fill: [
				{ type: "response.reasoning_summary_part.added", summary_index: 0, part },
				{ type: "response.reasoning_summary_text.delta", summary_index: 0, delta: reasoning },
				{ type: "response.reasoning_summary_part.done", summary_index: 0, part: { ...part, text: reasoning } },
			],
		});
	}
	if (text) {
		const part = { type: "output_text", text: "", annotations: [] };
		items.push({
			whole: { type: "message", id: ids.message, role: "assistant", status, content: [{ ...part, text }] },
			empty: { content: [] },
			fill: [
				{ type: "response.content_part.added", content_index: 0, part },
				{ type: "response.output_text.delta", content_index: 0, delta: text },
			],
		});
	}
	for (const [index, { id, name, arguments: input }] of calls.entries()) {
		const json = JSON.stringify(input);
		items.push({
			whole: { type: "function_call", id: ids.call(index), call_id: id, name, arguments: json, status },
			empty: { arguments: "" },
			fill: [
				{ type: "response.function_call_arguments.delta", delta: json },
				{ type: "response.function_call_arguments.done", arguments: json },
			],
		});
	}
	return items;
}

function body(reply: Reply): object {
	const { key, model, usage } = reply;
	return {
		id: `resp_${key}`,
		object: "response",
		created_at: Math.floor(Date.now() / 1000),
		model,
		status: "completed",
		output: output(reply).map(({ whole }) => whole),
		usage: {
			input_tokens: promptTokens(usage),
			input_tokens_details: { cached_tokens: usage.cacheRead },
			output_tokens: usage.output,
			output_tokens_details: { reasoning_tokens: 0 },
			total_tokens: promptTokens(usage) + usage.output,
		},
	};
}

function events(reply: Reply): WireEvent[] {
	const response = body(reply);
	return [
		{ type: "response.created", response: { ...response, status: "in_progress", output: [], usage: null } },
		...output(reply).flatMap(({ whole, empty, fill }, output_index) => [
			{ type: "response.output_item.added", output_index, item: { ...whole, ...empty } },
			...fill.map((event) => ({ ...event, output_index, item_id: whole.id })),
			{ type: "response.output_item.done", output_index, item: whole },
		]),
		{ type: "response.completed", response },
	].map((event, sequence_number) => ({ ...event, sequence_number }));
}

export const openAiResponses: Wire = {
	path: "/v1/responses",
	parse,
	overflowMessage: () => "Your input exceeds the context window of this model. Please adjust your input and try again.",
	errorBody,
	body,
	events,
};
