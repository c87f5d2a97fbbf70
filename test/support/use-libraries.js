// Runs in a project that has installed the packed libraries.
import { Compactor } from "@compactkit/core-planner";
import { openaiCodec } from "@compactkit/core-planner/openai";
import { createSpillStore } from "@compactkit/spill-store";
import { createSearch } from "@compactkit/transcripts";

const history = [{ role: "user", content: "Read the files." }];
for (let file = 0; file < 30; file++) {
	const call = { name: "read", arguments: JSON.stringify({ path: `${file}.txt` }) };
	const lines = Array.from({ length: 300 }, (_, line) => `file ${file} line ${line} mark${file}x${line}`);
	history.push(
		{ role: "assistant", content: null, tool_calls: [{ id: `call_${file}`, type: "function", function: call }] },
		{ role: "tool", tool_call_id: `call_${file}`, content: lines.join("\n") },
	);
}

const store = createSpillStore({ directory: "spill" });
const compactor = new Compactor({ codec: openaiCodec, preset: "max", store, search: createSearch() });
const sent = await compactor.prepare(history, { model: { window: 64_000 } });
const recalled = await compactor.recall(history, { query: "mark3x150" });
console.log(JSON.stringify({ sent: JSON.stringify(sent), recalled: JSON.stringify(recalled) }));
