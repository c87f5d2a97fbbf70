import type { Edit } from "@compactkit/core-planner";
import { joinAttachedFiles, splitAttachedFiles } from "./attached-files.ts";
import { blocksOf, type Fields, fieldsOf, listOf, stringOf, textOf } from "./host-message.ts";
import { withoutItemId } from "./responses-item-ids.ts";

/** The fields that an edit changes, or `undefined` if nothing of the message is left. */
export function editedFields(message: Fields, edit: Edit): Fields | undefined {
	const output = edit.outputs?.get(0);
	switch (message.role) {
		case "assistant":
			return editAssistant(message, edit);
		case "toolResult":
			if (edit.dropTools) return undefined;
			return {
				...(output !== undefined && { content: [{ type: "text", text: output }] }),
				...(edit.dropReasoning && withoutItemId(message)),
			};
		case "user":
			return { content: editPrompt(blocksOf(message.content), edit) };
		case "bashExecution":
		case "pythonExecution":
			return output === undefined ? {} : { output, images: undefined };
		case "fileMention":
			return {
				files: listOf(message.files).map((file, index) => {
					const content = edit.outputs?.get(index);
					return content === undefined ? file : { ...fieldsOf(file), content, image: undefined };
				}),
			};
		default:
			return output === undefined ? {} : { content: [{ type: "text", text: output }] };
	}
}

function editAssistant(message: Fields, { dropReasoning, dropTools }: Edit): Fields | undefined {
	const content = blocksOf(message.content).flatMap((block): Fields[] => {
		if (block.type === "toolCall" && dropTools) return [];
		if (!dropReasoning) return [block];
		return block.type === "thinking" || block.type === "redactedThinking"
			? []
			: [{ ...block, ...withoutItemId(block) }];
	});
	return content.some((block) => block.type !== "text" || stringOf(block.text).trim()) ? { content } : undefined;
}

/** The parts of a user message are its attached files, then its prompt if it has one, then its images. */
function editPrompt(blocks: readonly Fields[], { outputs }: Edit): Fields[] {
	const { files, prompt } = splitAttachedFiles(textOf(blocks));
	const imagesNote = outputs?.get(files.length + (prompt.trim() ? 1 : 0));
	const edited = files.map((file, index) => ({ ...file, content: outputs?.get(index) ?? file.content }));
	const texts = blocks.filter((block) => block.type === "text");
	return [
		...(files.length > 0 ? [{ type: "text", text: joinAttachedFiles(edited, prompt) }] : texts),
		...(imagesNote === undefined
			? blocks.filter((block) => block.type !== "text")
			: [{ type: "text", text: imagesNote }]),
	];
}
