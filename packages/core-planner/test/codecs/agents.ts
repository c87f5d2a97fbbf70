// One small agent for each real client, all behind one interface.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import type { ModelServer, Protocol, Result, Turn } from "@compactkit/testkit";
import { generateText, isStepCount, jsonSchema, type LanguageModel, type ModelMessage, streamText, tool } from "ai";
import OpenAI from "openai";
import { aiSdkCodec, aiSdkHooks } from "../../src/codecs/ai-sdk.ts";
import { anthropicCodec, anthropicRecall, anthropicRecallTool, anthropicUsage } from "../../src/codecs/anthropic.ts";
import { openaiCodec, openaiRecall, openaiRecallTool, openaiUsage } from "../../src/codecs/openai.ts";
import type { Codec, Compactor, ModelInfo, Usage } from "../../src/index.ts";

export interface Setup<M> {
	server: ModelServer;
	compactor: Compactor<M>;
	history: M[];
	model: ModelInfo & { id: string };
}

export interface Client<M = unknown> {
	codec: Codec<M>;
	agent(setup: Setup<M>): (turn: Pick<Turn, "prompt" | "images">) => Promise<void>;
}

export const connection = (server: ModelServer, protocol: Protocol = "openai-completions") => ({
	baseURL: server.baseUrl(protocol),
	apiKey: "loopback",
	maxRetries: 0,
});

async function resultOf(server: ModelServer, id: string): Promise<Result> {
	return JSON.parse(await (await fetch(`${server.origin}/result`, { method: "POST", body: id })).text());
}

const openai: Client<OpenAI.ChatCompletionMessageParam> = {
	codec: openaiCodec,
	agent({ server, compactor, history, model }) {
		const client = new OpenAI(connection(server));
		let usage: Usage | undefined;
		return async ({ prompt, images = [] }) => {
			const attached = images.map(
				({ data, mimeType }) => ({ type: "image_url", image_url: { url: `data:${mimeType};base64,${data}` } }) as const,
			);
			history.push({ role: "user", content: [{ type: "text", text: prompt }, ...attached] });
			while (true) {
				const messages = await compactor.prepare(history, { model, usage });
				const completion = await client.chat.completions.create({
					model: model.id,
					tools: [openaiRecallTool],
					messages,
				});
				usage = openaiUsage(completion.usage);
				const reply = completion.choices[0]?.message;
				if (reply) history.push(reply);
				if (!reply?.tool_calls) return;
				for (const call of reply.tool_calls) {
					if (call.type === "function" && call.function.name === "recall") {
						history.push(await openaiRecall(compactor, history, call));
					} else history.push({ role: "tool", tool_call_id: call.id, content: (await resultOf(server, call.id)).text });
				}
			}
		};
	},
};

const anthropicBlocks = ({ text, images = [] }: Result) => [
	...(text ? [{ type: "text", text } as const] : []),
	...images.map(({ data }) => ({ type: "image", source: { type: "base64", media_type: "image/png", data } }) as const),
];

const anthropic: Client<Anthropic.MessageParam> = {
	codec: anthropicCodec,
	agent({ server, compactor, history, model }) {
		const client = new Anthropic(connection(server, "anthropic-messages"));
		let usage: Usage | undefined;
		return async ({ prompt, images }) => {
			history.push({ role: "user", content: anthropicBlocks({ text: prompt, images }) });
			while (true) {
				const reply = await client.messages.create({
					model: model.id,
					max_tokens: 2048,
					cache_control: { type: "ephemeral" },
					tools: [anthropicRecallTool],
					messages: await compactor.prepare(history, { model, usage }),
				});
				usage = anthropicUsage(reply.usage);
				history.push({ role: "assistant", content: reply.content });
				const calls = reply.content.filter((block) => block.type === "tool_use");
				if (calls.length === 0) return;
				const results = calls.map(async (call): Promise<Anthropic.ToolResultBlockParam> => {
					if (call.name === "recall") return anthropicRecall(compactor, history, call);
					const result = await resultOf(server, call.id);
					return {
						type: "tool_result",
						tool_use_id: call.id,
						content: anthropicBlocks(result),
						is_error: result.isError,
					};
				});
				history.push({ role: "user", content: await Promise.all(results) });
			}
		};
	},
};

const aiSdkBlocks = ({ text, images = [] }: Result) => [
	{ type: "text", text } as const,
	...images.map(({ data, mimeType }) => ({ type: "file", data: { type: "data", data }, mediaType: mimeType }) as const),
];

function aiSdk(protocol: "anthropic-messages" | "openai-responses"): Client<ModelMessage> {
	return {
		codec: aiSdkCodec,
		agent({ server, compactor, history, model }) {
			const create = protocol === "anthropic-messages" ? createAnthropic : createOpenAI;
			const provider: { languageModel(id: string): LanguageModel } = create(connection(server));
			const { prepareStep, recall } = aiSdkHooks(compactor, { model });
			const scripted = tool({
				inputSchema: jsonSchema({ type: "object" }),
				execute: (_input, { toolCallId }) => resultOf(server, toolCallId),
				toModelOutput({ output }) {
					if (output.images?.length) return { type: "content", value: aiSdkBlocks(output) };
					return { type: output.isError ? "error-text" : "text", value: output.text };
				},
			});
			return async ({ prompt, images }) => {
				history.push({ role: "user", content: aiSdkBlocks({ text: prompt, images }) });
				const call = {
					model: provider.languageModel(model.id),
					messages: history,
					tools: { read: scripted, edit: scripted, write: scripted, bash: scripted, task: scripted, recall },
					providerOptions: { openai: { store: false } },
					maxOutputTokens: 2048,
					maxRetries: 0,
					stopWhen: isStepCount(1000),
					prepareStep,
				};
				const result = protocol === "anthropic-messages" ? streamText(call) : await generateText(call);
				history.push(...(await result.responseMessages));
			};
		},
	};
}

/** The model ids are of families that bind reasoning to the prefix, but for DeepSeek, which requires it. */
export const CLIENTS: Array<{ name: string; id: string; client: Client; reasoningRate?: number }> = [
	{ name: "openai", id: "deepseek-flash", client: openai },
	{ name: "@anthropic-ai/sdk", id: "claude-opus-5-5", client: anthropic },
	{ name: "ai, streaming Anthropic", id: "claude-opus-5-5", client: aiSdk("anthropic-messages") },
	// The server wants an id on the item after a reasoning item, and this client sends none, with or without compaction.
	{ name: "ai, OpenAI Responses", id: "gpt-6.2", client: aiSdk("openai-responses"), reasoningRate: 0 },
];
