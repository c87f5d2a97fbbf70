import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { ModelServer } from "@compactkit/testkit";
import OpenAI from "openai";
import { expect, test } from "vitest";
import * as aiSdk from "../../../../examples/ai-sdk.ts";
import * as anthropic from "../../../../examples/anthropic.ts";
import { type Line, lineCodec } from "../../../../examples/custom-codec.ts";
import { openAgent } from "../../../../examples/durable.ts";
import * as openai from "../../../../examples/openai.ts";
import { read } from "../../../../examples/tools.ts";
import { Compactor } from "../../src/index.ts";
import { connection } from "./agents.ts";
import { scratchDirectory } from "./scratch.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const model = { id: "claude-opus-5-5", window: 24_000, maxOutput: 4096 };
const contentOf = (file: number) =>
	Array.from({ length: 120 }, (_, line) => `export const limit_${file}_${line} = ${file * line};`).join("\n");

/** Has the agent read three windows' worth of files. */
async function readMany(server: ModelServer, ask: (prompt: string) => Promise<string>) {
	const directory = scratchDirectory();
	for (let turn = 0; turn < 8; turn++) {
		for (let file = turn * 6; file < turn * 6 + 6; file++) {
			const path = join(directory, `${file}.ts`);
			writeFileSync(path, contentOf(file));
			server.queue.push({ reasoning: `Next is ${file}.`, calls: [{ name: "read", arguments: { path } }] });
		}
		server.queue.push({ text: `Batch ${turn} is fine.` });
		expect(await ask(`Review batch ${turn}.`)).toBe(`Batch ${turn} is fine.`);
	}
	expect(server.problems).toEqual([]);
	expect(server.last.text).toContain("Review batch 0.");
	expect(server.last.text).toContain(contentOf(47));
	expect(server.last.text).not.toContain(contentOf(0));
}

function toChat(line: Line): OpenAI.ChatCompletionMessageParam {
	if (line.from === "user") return { role: "user", content: line.text };
	if (line.from === "tool") return { role: "tool", tool_call_id: line.callId, content: line.text };
	if (!line.call) return { role: "assistant", content: line.text };
	const { id, tool, input } = line.call;
	const tool_calls = [{ id, type: "function" as const, function: { name: tool, arguments: JSON.stringify(input) } }];
	return { role: "assistant", content: line.text || null, tool_calls };
}

function lineAgent(server: ModelServer) {
	const client = new OpenAI(connection(server));
	const compactor = new Compactor({ codec: lineCodec });
	const lines: Line[] = [];
	return async (prompt: string) => {
		lines.push({ from: "user", text: prompt });
		while (true) {
			const { choices } = await client.chat.completions.create({
				model: model.id,
				tools: [{ type: "function", function: { name: "read" } }],
				messages: (await compactor.prepare(lines, { model })).map(toChat),
			});
			const text = choices[0]?.message.content ?? "";
			const made = choices[0]?.message.tool_calls?.find((call) => call.type === "function");
			const call = made && { id: made.id, tool: made.function.name, input: JSON.parse(made.function.arguments) };
			lines.push({ from: "model", text, call });
			if (!call) return text;
			lines.push({ from: "tool", callId: call.id, text: await read(call.input) });
		}
	};
}

test.each(
	Object.entries({
		"openai.ts": (server: ModelServer) => openai.createAgent(new OpenAI(connection(server)), model),
		"anthropic.ts": (server: ModelServer) =>
			anthropic.createAgent(new Anthropic(connection(server, "anthropic-messages")), model),
		"ai-sdk.ts": (server: ModelServer) => aiSdk.createAgent(createAnthropic(connection(server))(model.id), model),
		"custom-codec.ts": lineAgent,
	}),
)("%s outlasts its window", async (_name, create) => {
	await using server = await ModelServer.start({ window: model.window, boundReasoning: true });
	await readMany(server, create(server));
});

test("durable.ts resumes with the same prefix, and finds what it cut", async () => {
	await using server = await ModelServer.start({ window: model.window });
	const directory = scratchDirectory();
	const askAfterRestart = (prompt: string) => openAgent(new OpenAI(connection(server)), model, directory)(prompt);
	await readMany(server, askAfterRestart);
	expect(server.agentRequests.filter(({ extendsPrevious }) => !extendsPrevious).length).toBeLessThan(8);
	expect(readdirSync(join(directory, "transcripts"))).not.toEqual([]);
	const spill = join(directory, "spill");
	expect(readdirSync(spill).map((file) => readFileSync(join(spill, file), "utf8"))).toContain(contentOf(0));

	server.queue.push({ calls: [{ name: "recall", arguments: { query: "limit_3_77" } }] });
	await askAfterRestart("Look it up.");
	expect(server.last.blocks.at(-1)?.text).toContain("limit_3_77 = 231");
});

test.each([
	["docs/library.md", ["openai", "anthropic", "ai-sdk", "durable", "custom-codec"]],
	["packages/core-planner/README.md", ["ai-sdk"]],
])("the code in %s is the examples' code", (page, examples) => {
	const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```ts\n(.*?)^```$/gms);
	const files = examples.map((name) => readFileSync(join(ROOT, "examples", `${name}.ts`), "utf8"));
	expect([...blocks].map(([, code]) => code)).toEqual(files);
});
