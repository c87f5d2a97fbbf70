import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Codec } from "../../codec.ts";
import { fingerprint } from "../shared/fingerprint.ts";
import { edit } from "./edit.ts";
import { read } from "./read.ts";

/** The codec for OpenAI chat completions, and the servers that copy it. */
export const openaiCodec: Codec<ChatCompletionMessageParam> = {
	read,
	edit,
	fingerprint,
	userMessage: (text) => ({ role: "user", content: text }),
};
