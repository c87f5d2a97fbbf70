import { hashNumber, hashSample } from "@compactkit/core-planner";
import { type Fields, fieldsOf, numberOf, stringOf } from "./host-message.ts";

/** These are rebuilt from their entries on a resume, with the entry's time in place of their own. */
function hasStableTime(role: unknown): boolean {
	return role !== "custom" && role !== "hookMessage" && role !== "branchSummary" && role !== "compactionSummary";
}

function hashLength(hash: number, value: unknown): number {
	return hashNumber(hash, typeof value === "string" ? value.length + 1 : 0);
}

/** A message is known by its time and the lengths of its texts. This runs on every message of every request. */
export function fingerprint(message: Fields): number {
	const { role, content } = message;
	let hash = hashNumber(
		typeof role === "string" ? role.length : 0,
		hasStableTime(role) ? numberOf(message.timestamp) : 0,
	);
	if (!Array.isArray(content)) return hashLength(hash, content ?? message.output ?? message.summary);
	// Parallel results can share a time and a length, and hosts do not always store them in the order of their calls.
	if (role === "toolResult") hash = hashSample(hash, stringOf(message.toolCallId));
	for (const each of content) {
		const block = fieldsOf(each);
		hash = hashLength(hash, block.text ?? block.id ?? block.thinking ?? block.data);
	}
	return hash;
}
