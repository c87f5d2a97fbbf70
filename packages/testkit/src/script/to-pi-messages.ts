import { CACHE_LIFE_MS, costOf, DEFAULT_MODEL, DEFAULT_PRICES, IMAGE_TOKENS, PROVIDER, type Usage } from "../model.ts";
import type { Protocol } from "../protocol.ts";
import { itemIds, reasoningItem, signReasoning } from "../signatures.ts";
import type { Image, Script, Step } from "./script.ts";

export type PiContent = { type: "text"; text: string } | ({ type: "image" } & Image);
export type PiAssistantContent =
	| { type: "text"; text: string; textSignature?: string }
	| { type: "thinking"; thinking: string; thinkingSignature: string }
	| { type: "toolCall"; id: string; name: string; arguments: Record<string, unknown> };

export type PiMessage = { timestamp: number } & (
	| { role: "user"; content: PiContent[] }
	| { role: "toolResult"; toolCallId: string; toolName: string; content: PiContent[]; isError: boolean }
	| {
			role: "assistant";
			content: PiAssistantContent[];
			api: Protocol;
			provider: string;
			model: string;
			usage: Usage & { totalTokens: number; cost: Usage & { total: number } };
			stopReason: "stop" | "toolUse";
	  }
);

export interface RenderOptions {
	/** Decides the form of signatures and ids. Default `anthropic-messages`. */
	protocol?: Protocol;
	model?: string;
	/** In milliseconds. Default: a fixed day in the past. */
	startTime?: number;
	/** What the system prompt and the tools add to usage. Default 2000. */
	overheadTokens?: number;
}

const STEP_MS = 4000;

function toPiContent(text: string, images: Image[] = []): PiContent[] {
	return [{ type: "text", text }, ...images.map((image): PiContent => ({ type: "image", ...image }))];
}

function estimateTokens(text = "", images: Image[] = []): number {
	return Math.ceil(Buffer.byteLength(text) / 3.6) + images.length * IMAGE_TOKENS;
}

function thinkingSignature(protocol: Protocol, key: string, text: string): string {
	if (protocol === "anthropic-messages") return signReasoning(text, key);
	if (protocol === "openai-completions") return "reasoning_content";
	return JSON.stringify(reasoningItem(text, key));
}

function assistantContent(
	{ reasoning, text, calls = [] }: Step,
	protocol: Protocol,
	key: string,
): PiAssistantContent[] {
	const hasItemIds = protocol === "openai-responses";
	const ids = itemIds(key, Boolean(reasoning));
	const content: PiAssistantContent[] = [];
	if (reasoning) {
		content.push({
			type: "thinking",
			thinking: reasoning,
			thinkingSignature: thinkingSignature(protocol, key, reasoning),
		});
	}
	if (text) {
		content.push({
			type: "text",
			text,
			...(hasItemIds && { textSignature: JSON.stringify({ v: 1, id: ids.message }) }),
		});
	}
	for (const [index, call] of calls.entries()) {
		const id = (call.id ?? `call_${key}_${index}`) + (hasItemIds ? `|${ids.call(index)}` : "");
		content.push({ type: "toolCall", id, name: call.name, arguments: call.arguments });
	}
	return content;
}

/** The messages that pi would hold after playing the script with no compaction. Usage is estimated from bytes. */
export function toPiMessages({ turns }: Pick<Script, "turns">, options: RenderOptions = {}): PiMessage[] {
	const { protocol = "anthropic-messages", model = DEFAULT_MODEL } = options;
	const messages: PiMessage[] = [];
	let timestamp = options.startTime ?? Date.UTC(2026, 0, 5, 9);
	let context = options.overheadTokens ?? 2000;
	let cached = 0;
	for (const { prompt, images, pauseMs = STEP_MS, steps } of turns) {
		timestamp += pauseMs;
		if (pauseMs > CACHE_LIFE_MS) cached = 0;
		messages.push({ role: "user", content: toPiContent(prompt, images), timestamp });
		context += estimateTokens(prompt, images);
		for (const step of steps) {
			const { reasoning, text, calls = [] } = step;
			const content = assistantContent(step, protocol, `r${messages.length}`);
			const output = estimateTokens([reasoning, text, ...calls.map((call) => JSON.stringify(call.arguments))].join(""));
			const usage = { input: 0, output, cacheRead: cached, cacheWrite: context - cached };
			cached = context;
			context += output;
			timestamp += STEP_MS;
			messages.push({
				role: "assistant",
				content,
				api: protocol,
				provider: PROVIDER,
				model,
				usage: { ...usage, totalTokens: context, cost: costOf(usage, DEFAULT_PRICES) },
				stopReason: calls.length > 0 ? "toolUse" : "stop",
				timestamp,
			});
			for (const [index, { id, name }] of content.filter((block) => block.type === "toolCall").entries()) {
				const result = calls[index]?.result;
				if (!result) throw new Error(`Call ${id} to ${name} has no result to render`);
				context += estimateTokens(result.text, result.images);
				messages.push({
					role: "toolResult",
					toolCallId: id,
					toolName: name,
					content: toPiContent(result.text, result.images),
					isError: result.isError ?? false,
					timestamp: ++timestamp,
				});
			}
		}
	}
	return messages;
}
