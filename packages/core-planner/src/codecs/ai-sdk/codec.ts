import type { ModelMessage } from "ai";
import type { Codec } from "../../codec.ts";
import { fingerprint } from "../shared/fingerprint.ts";
import { edit } from "./edit.ts";
import { read } from "./read.ts";

/** The codec for the AI SDK, with any provider. */
export const aiSdkCodec: Codec<ModelMessage> = {
	read,
	edit,
	fingerprint,
	userMessage: (text) => ({ role: "user", content: text }),
};
