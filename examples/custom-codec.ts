import type { Codec, Part } from "@compactkit/core-planner";

/** A message format of your own. */
export type Line =
	| { from: "user"; text: string }
	| { from: "model"; text: string; call?: { id: string; tool: string; input: unknown } }
	| { from: "tool"; text: string; callId: string };

export const lineCodec: Codec<Line> = {
	read(line) {
		const { text } = line;
		if (line.from === "user") return { role: "user", parts: [{ type: "prompt", text }] };
		if (line.from === "tool") return { role: "tool", parts: [{ type: "result", callId: line.callId, text }] };
		const parts: Part[] = text ? [{ type: "text", text }] : [];
		if (line.call) parts.push({ type: "call", ...line.call });
		return { role: "assistant", parts };
	},
	edit(line, { outputs, dropTools }) {
		if (!dropTools) return { ...line, text: outputs?.get(0) ?? line.text };
		return line.from === "model" && line.text ? { from: "model", text: line.text } : undefined;
	},
	userMessage: (text) => ({ from: "user", text }),
};
