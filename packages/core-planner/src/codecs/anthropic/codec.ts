import type { MessageParam } from "@anthropic-ai/sdk/resources/messages";
import type { Codec } from "../../codec.ts";
import { fingerprint } from "../shared/fingerprint.ts";
import { edit } from "./edit.ts";
import { read } from "./read.ts";

/** The codec for Anthropic Messages. */
export const anthropicCodec: Codec<MessageParam> = {
	read,
	edit,
	fingerprint,
	userMessage: (text) => ({ role: "user", content: text }),
};
