// OpenAI's Responses API pairs each reasoning item with the item after it. The hosts go on sending that item's id when
// the reasoning is gone, and the request is then refused.
import { type Fields, stringOf } from "./host-message.ts";

const ITEM_SUFFIX = /\|(fc|ctc)_[^|]*$/;
/** A bare id, or JSON that holds one. Gemini's signatures stand in the same field, and must stay. */
const MESSAGE_ID = /^msg_|"id":\s*"msg_/;

/** The fields to change in a block or a tool result whose step has lost its reasoning. */
export function withoutItemId({ id, toolCallId, textSignature }: Fields): Fields {
	return {
		...(ITEM_SUFFIX.test(stringOf(id)) && { id: stringOf(id).replace(ITEM_SUFFIX, "") }),
		...(ITEM_SUFFIX.test(stringOf(toolCallId)) && { toolCallId: stringOf(toolCallId).replace(ITEM_SUFFIX, "") }),
		...(MESSAGE_ID.test(stringOf(textSignature)) && { textSignature: undefined }),
	};
}
