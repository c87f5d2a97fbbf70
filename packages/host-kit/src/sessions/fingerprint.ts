import { hashNumber, hashSample } from "@compactkit/core-planner";
import { type Fields, fieldsOf, numberOf } from "./host-message.ts";

/** These are rebuilt from their entries on a resume, with the entry's time in place of their own. */
function hasStableTime(role: unknown): boolean {
	return role !== "custom" && role !== "hookMessage" && role !== "branchSummary" && role !== "compactionSummary";
}

function hashValue(hash: number, value: unknown): number {
	return typeof value === "string" ? hashSample(hash, value) : hashNumber(hash, 1);
}

/** A message is known by its time, its call ids and a sample of its text. This runs on every message of every request. */
export function fingerprint(message: Fields): number {
	const { role, content } = message;
	let hash = hashNumber(
		typeof role === "string" ? role.length : 0,
		hasStableTime(role) ? numberOf(message.timestamp) : 0,
	);
	if (!Array.isArray(content)) return hashValue(hash, content ?? message.output ?? message.summary);
	if (role === "toolResult") hash = hashValue(hash, message.toolCallId);
	for (const each of content) {
		const block = fieldsOf(each);
		hash = hashValue(hash, block.text ?? block.id ?? block.thinking ?? block.data);
	}
	return hash;
}
