import type { Codec, Edit } from "@compactkit/core-planner";
import { editedFields } from "./edit-message.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Fields, fieldsOf, type HostMessage, type MadeMessage } from "./host-message.ts";
import { type Dialect, readMessage } from "./read-message.ts";

export interface CodecOptions extends Dialect {
	/** More fields to set on a message that is edited. `time` is that of the pass. */
	onEdit?(message: Fields, edit: Edit, time: number): Fields;
}

/** The codec for the messages of pi and OMP. */
export function createHostCodec<M extends HostMessage>(options: CodecOptions = {}): Codec<M | MadeMessage> {
	return {
		read: (message) => options.read?.(fieldsOf(message)) ?? readMessage(fieldsOf(message), options),
		fingerprint: (message) => fingerprint(fieldsOf(message)),
		userMessage: (text, timestamp) => ({ role: "user", content: [{ type: "text", text }], timestamp }),
		edit(message, edit, time) {
			const changes = editedFields(fieldsOf(message), edit);
			return changes && { ...message, ...changes, ...options.onEdit?.(fieldsOf(message), edit, time) };
		},
	};
}
