import { Compactor, type ModelInfo, type Usage } from "@compactkit/core-planner";
import { openaiCodec, openaiUsage } from "@compactkit/core-planner/openai";
import type OpenAI from "openai";
import { READ, read } from "./tools.ts";

export function createAgent(client: OpenAI, model: ModelInfo & { id: string }): (prompt: string) => Promise<string> {
	const compactor = new Compactor({ codec: openaiCodec });
	const history: OpenAI.ChatCompletionMessageParam[] = [];
	let usage: Usage | undefined;

	return async (prompt) => {
		history.push({ role: "user", content: prompt });
		while (true) {
			const completion = await client.chat.completions.create({
				model: model.id,
				tools: [{ type: "function", function: READ }],
				messages: await compactor.prepare(history, { model, usage, now: Date.now() }),
			});
			usage = openaiUsage(completion.usage);
			const reply = completion.choices[0]?.message;
			if (reply) history.push(reply);
			if (!reply?.tool_calls?.length) return reply?.content ?? "";
			for (const call of reply.tool_calls) {
				const content = call.type === "function" ? await read(JSON.parse(call.function.arguments)) : "No such tool.";
				history.push({ role: "tool", tool_call_id: call.id, content });
			}
		}
	};
}
