import type Anthropic from "@anthropic-ai/sdk";
import { Compactor, type ModelInfo, type Usage } from "@compactkit/core-planner";
import { anthropicCodec, anthropicUsage } from "@compactkit/core-planner/anthropic";
import { READ, read } from "./tools.ts";

export function createAgent(client: Anthropic, model: ModelInfo & { id: string }): (prompt: string) => Promise<string> {
	const compactor = new Compactor({ codec: anthropicCodec });
	const history: Anthropic.MessageParam[] = [];
	let usage: Usage | undefined;

	return async (prompt) => {
		history.push({ role: "user", content: prompt });
		while (true) {
			const reply = await client.messages.create({
				model: model.id,
				max_tokens: 4096,
				cache_control: { type: "ephemeral" },
				tools: [{ name: READ.name, description: READ.description, input_schema: READ.parameters }],
				messages: await compactor.prepare(history, { model, usage, now: Date.now() }),
			});
			usage = anthropicUsage(reply.usage);
			history.push({ role: "assistant", content: reply.content });
			const results: Anthropic.ToolResultBlockParam[] = [];
			for (const call of reply.content.filter((block) => block.type === "tool_use")) {
				results.push({ type: "tool_result", tool_use_id: call.id, content: await read(call.input) });
			}
			if (results.length === 0) return reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
			history.push({ role: "user", content: results });
		}
	};
}
