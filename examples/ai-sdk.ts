import { Compactor, type ModelInfo } from "@compactkit/core-planner";
import { aiSdkCodec, aiSdkHooks } from "@compactkit/core-planner/ai-sdk";
import { generateText, isStepCount, jsonSchema, type LanguageModel, type ModelMessage, tool } from "ai";
import { READ, read } from "./tools.ts";

export function createAgent(languageModel: LanguageModel, model: ModelInfo): (prompt: string) => Promise<string> {
	const compactor = new Compactor({ codec: aiSdkCodec, recallTool: true });
	const { prepareStep, recall } = aiSdkHooks(compactor, { model, now: Date.now });
	const history: ModelMessage[] = [];

	return async (prompt) => {
		history.push({ role: "user", content: prompt });
		const result = await generateText({
			model: languageModel,
			messages: history,
			tools: { read: tool({ inputSchema: jsonSchema(READ.parameters), execute: read }), recall },
			stopWhen: isStepCount(200),
			prepareStep,
		});
		history.push(...result.responseMessages);
		return result.text;
	};
}
