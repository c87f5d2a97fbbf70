import type { Tool, ToolResultPart } from "ai";
import { RECALL_TOOL, type Recall } from "../../recall/recall.ts";
import { recallText } from "../shared/recall-text.ts";

export function recallTool(execute: (input: unknown) => Promise<Recall>): Tool<unknown, Recall> {
	// A copy, because the SDK writes into the schema.
	const schema = (): Record<string, unknown> => structuredClone(RECALL_TOOL.parameters);
	return {
		description: RECALL_TOOL.description,
		// A Standard Schema needs nothing from the SDK. It lets all input through, because `recall` checks its own.
		inputSchema: {
			"~standard": {
				version: 1,
				vendor: "compactkit",
				validate: (value: unknown) => ({ value }),
				jsonSchema: { input: schema, output: schema },
			},
		},
		execute,
		toModelOutput: ({ output }) => toModelOutput(output),
	};
}

function toModelOutput(recall: Recall): ToolResultPart["output"] {
	const text = recallText(recall);
	if (recall.images.length === 0) return { type: recall.isError ? "error-text" : "text", value: text };
	const files = recall.images.map(
		({ data, mimeType }) => ({ type: "file", data: { type: "data", data }, mediaType: mimeType }) as const,
	);
	return { type: "content", value: [{ type: "text", text }, ...files] };
}
