import type { Action, Message, Part } from "@compactkit/core-planner";
import { blocksOf, type Fields, fieldsOf, imagesOf, numberOf, stringOf, textOf } from "./host-message.ts";
import { ompAction } from "./omp-actions.ts";
import { isOpaqueMessage } from "./opaque-summary.ts";
import type { Dialect } from "./read-message.ts";

/** How OMP tells the model of an edit with `/todo`. The whole list follows. */
export const TODO_EDITED = "<system-reminder>\nThe user manually modified the todo list";

/** What OMP's messages and tools mean. */
export const OMP_DIALECT: Dialect = { action: ompAction, read: readOmpMessage };

function readOmpMessage(message: Fields): Message | undefined {
	const { role, customType, attribution } = message;
	if (role === "assistant") return isNeverSent(message) ? { role: "hidden", parts: [] } : undefined;
	if (role === "toolResult") return undefined;
	if (isOpaqueMessage(message)) return readOpaque(message);
	const blocks = blocksOf(message.content);
	const text = textOf(blocks);
	const images = imagesOf(blocks);
	const user = (...parts: Part[]): Message => ({ role: "user", parts, time: numberOf(message.timestamp) || undefined });
	const attached = (label: string, action?: Action): Message =>
		user({ type: "attachment", label, text, images, action });

	if (role !== "user" && text.startsWith(TODO_EDITED)) return attached("the user's todo list", { kind: "todo" });
	if (role === "user" && message.synthetic === true) return attached("host message");
	if (attribution === "user" && (customType === "skill-prompt" || customType === "collab-prompt")) {
		return user({ type: "prompt", text });
	}
	if (customType !== "skill-prompt") return undefined;
	const path = stringOf(fieldsOf(message.details).path);
	return attached(path, { kind: "skill", path });
}

/**
 * OMP sends a reply that was cut off only if it has words or calls, and not once it has been tried again. Taken for a
 * step, any other would make the results before it count as answered.
 */
function isNeverSent({ stopReason, content, retryRecovery }: Fields): boolean {
	if (stopReason !== "error" && stopReason !== "aborted" && stopReason !== "length") return false;
	const blocks = blocksOf(content);
	if (blocks.some(({ type }) => type === "toolCall")) return false;
	return retryRecovery !== undefined || textOf(blocks).trim() === "";
}

function readOpaque({ summary, content, blocks, images }: Fields): Message {
	const all = [...blocksOf(summary ?? content), ...blocksOf(blocks ?? images)];
	return { role: "fixed", parts: [{ type: "attachment", label: "history", text: textOf(all), images: imagesOf(all) }] };
}
