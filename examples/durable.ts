import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Compactor, type ModelInfo, parsePlan, type Usage } from "@compactkit/core-planner";
import { openaiCodec, openaiRecall, openaiRecallTool, openaiUsage } from "@compactkit/core-planner/openai";
import { createSpillStore, writePrivateFile } from "@compactkit/spill-store";
import { createArchive, createSearch } from "@compactkit/transcripts";
import type OpenAI from "openai";
import { READ, read } from "./tools.ts";

/** Goes on with the conversation that is kept in `directory`, or starts one there. */
export function openAgent(
	client: OpenAI,
	model: ModelInfo & { id: string },
	directory: string,
): (prompt: string) => Promise<string> {
	const file = join(directory, "conversation.json");
	const saved = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
	const history: OpenAI.ChatCompletionMessageParam[] = saved.history ?? [];
	let usage: Usage | undefined = saved.usage;
	const compactor = new Compactor({
		codec: openaiCodec,
		plan: parsePlan(saved.plan),
		store: createSpillStore({ directory: join(directory, "spill") }),
		archive: createArchive({ directory: join(directory, "transcripts") }),
		search: createSearch(),
		recallTool: true,
		onEvent: (event) => event.type === "error" && console.error(event.error),
	});

	async function answer(call: OpenAI.ChatCompletionMessageToolCall): Promise<OpenAI.ChatCompletionMessageParam> {
		if (call.type !== "function") return { role: "tool", tool_call_id: call.id, content: "No such tool." };
		if (call.function.name === "recall") return openaiRecall(compactor, history, call);
		return { role: "tool", tool_call_id: call.id, content: await read(JSON.parse(call.function.arguments)) };
	}

	return async (prompt) => {
		history.push({ role: "user", content: prompt });
		while (true) {
			const completion = await client.chat.completions.create({
				model: model.id,
				tools: [{ type: "function", function: READ }, openaiRecallTool],
				messages: await compactor.prepare(history, { model, usage, now: Date.now() }),
			});
			usage = openaiUsage(completion.usage);
			const reply = completion.choices[0]?.message;
			if (reply) history.push(reply, ...(await Promise.all((reply.tool_calls ?? []).map(answer))));
			await writePrivateFile(file, JSON.stringify({ history, usage, plan: compactor.plan }));
			if (!reply?.tool_calls?.length) return reply?.content ?? "";
		}
	};
}
