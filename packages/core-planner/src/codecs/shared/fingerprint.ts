import { isRecord } from "../../is-record.ts";
import { hashNumber, hashSample, hashText } from "../../text/hash.ts";
import { isCacheMarker } from "./cache-marker.ts";

/** Ids and names are shorter than this, and may differ in a single character. */
const WHOLE_CHARS = 48;
const MAX_DEPTH = 16;

/**
 * Fingerprints a `{ role, content }` message without parsing or encoding anything. It stays the same when a cache marker
 * moves, when a string becomes one text block to carry that marker, and when storage reorders keys or drops nulls.
 */
export function fingerprint(message: unknown): number {
	if (!isRecord(message)) return 0;
	const { role, content } = message;
	// Prompts are hashed whole, because users retype them with small changes.
	const hashProse = role === "user" ? hashText : hashSample;
	let hash = hashFields(message, 0, "content");
	if (typeof content === "string") return hashProse(hash, content);
	if (!Array.isArray(content)) return hash;
	for (const block of content) {
		const isProse = isRecord(block) && block.type === "text" && typeof block.text === "string";
		hash = isProse ? hashProse(hash, String(block.text)) : hashNumber(hash, hashValue(block, 0));
	}
	return hash;
}

function hashValue(value: unknown, depth: number): number {
	if (typeof value === "string") return value.length <= WHOLE_CHARS ? hashText(0, value) : hashSample(0, value);
	if (!isRecord(value)) return hashText(0, String(value));
	if (depth === MAX_DEPTH) return 0;
	if (Array.isArray(value)) {
		let hash = 1;
		for (const item of value) hash = hashNumber(hash, hashValue(item, depth + 1));
		return hash;
	}
	if (value instanceof Uint8Array || value instanceof ArrayBuffer) return hashBytes(value);
	// A URL or a date comes back from storage as a string.
	return typeof value.toJSON === "function" ? hashValue(value.toJSON(), depth + 1) : hashFields(value, depth);
}

function hashFields(fields: Record<string, unknown>, depth: number, except?: string): number {
	let sum = 0;
	for (const key in fields) {
		const value = fields[key];
		if (value === undefined || value === null || key === except) continue;
		// The AI SDK keeps its cache markers among the provider options.
		if (isCacheMarker(key) || key === "providerOptions") continue;
		sum = (sum + hashNumber(key.length, hashValue(value, depth + 1))) | 0;
	}
	return sum;
}

function hashBytes(data: Uint8Array | ArrayBuffer): number {
	const bytes = data instanceof Uint8Array ? data : new Uint8Array(data);
	return bytes.subarray(-WHOLE_CHARS).reduce(hashNumber, bytes.length);
}
