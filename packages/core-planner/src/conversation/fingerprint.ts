import type { Message } from "../message.ts";
import { hashNumber, hashSample, hashText } from "../text/hash.ts";
import { forEachValue } from "./input-text.ts";

/**
 * The fingerprint for codecs that bring none. Prompts are hashed whole, because a digest quotes them and users retype
 * them. The rest is sampled, to keep a request without a pass cheap.
 */
export function fingerprintOf(message: Message): number {
	let hash = hashNumber(message.role.length, message.time ?? 0);
	for (const part of message.parts) {
		if (part.type === "call") {
			hash = hashText(hash, part.id);
			// Summed, because storage may reorder keys.
			forEachValue(part.input, (_key, value) => {
				hash = (hash + hashSample(0, value)) | 0;
			});
		} else if (part.type === "prompt") hash = hashText(hash, part.text);
		else hash = hashSample(part.type === "result" ? hashText(hash, part.callId) : hash, part.text);
		if ("images" in part) for (const image of part.images ?? []) hash = hashSample(hash, image.data);
	}
	return hash;
}
