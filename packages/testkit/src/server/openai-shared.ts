import { z } from "zod";
import type { Block } from "./wire.ts";

const part = z.union([
	z.object({ type: z.enum(["text", "input_text", "output_text"]), text: z.string() }),
	z.object({
		type: z.enum(["image_url", "input_image"]),
		image_url: z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)]),
	}),
]);

/** Message content on either OpenAI protocol, as a list of parts. */
export const openAiContent = z
	.preprocess(
		(content) => (typeof content === "string" && content ? [{ type: "text", text: content }] : content || []),
		z.array(part),
	)
	.default([]);

type Content = z.infer<typeof openAiContent>;

export const openAiRole = z
	.enum(["system", "developer", "user", "assistant"])
	.transform((role) => (role === "developer" ? "system" : role));

export function contentBlocks(role: Block["role"], content: Content): Block[] {
	return content.map((part) =>
		"text" in part
			? { role, kind: "text", text: part.text }
			: { role, kind: "image", text: "", images: [part.image_url] },
	);
}

export function resultBlock(callId: string, content: Content): Block {
	return {
		role: "tool",
		kind: "result",
		text: content.flatMap((part) => ("text" in part ? part.text : [])).join("\n"),
		images: content.flatMap((part) => ("text" in part ? [] : part.image_url)),
		callId,
	};
}

export function errorBody(message: string, isOverflow: boolean): object {
	const code = isOverflow ? "context_length_exceeded" : null;
	return { error: { message, type: "invalid_request_error", param: null, code } };
}
