import { type Action, type AttachmentPart, inferAction, type Message, type Part } from "@compactkit/core-planner";
import { splitAttachedFiles } from "./attached-files.ts";
import {
	blocksOf,
	type Fields,
	fieldsOf,
	imagesOf,
	listOf,
	numberOf,
	stringOf,
	textOf,
	usageOf,
} from "./host-message.ts";

/** What a host's tools and messages mean, where that differs from pi's. */
export interface Dialect {
	/** Gives `undefined` to leave a call to the planner's own inference. */
	action?(tool: string, input: unknown): Action | undefined;
	/** Gives `undefined` to leave a message to the common reader. */
	read?(message: Fields): Message | undefined;
}

const KNOWN_BLOCKS = new Set(["text", "image"]);

export function readMessage(message: Fields, dialect: Dialect): Message {
	const time = numberOf(message.timestamp) || undefined;
	const user = (...parts: Part[]): Message => ({ role: "user", parts, time });
	if (message.excludeFromContext === true) return { role: "hidden", parts: [] };
	switch (message.role) {
		case "assistant":
			return readAssistant(message, time, dialect);
		case "toolResult":
			return { role: "tool", parts: [readResult(message)], time };
		case "user":
			return hasUnknownBlocks(message) ? readFixed(message) : user(...readPrompt(blocksOf(message.content)));
		case "developer":
		case "custom":
		case "hookMessage":
			if (hasUnknownBlocks(message)) return readFixed(message);
			return user(attachment(`${stringOf(message.customType) || "host"} message`, blocksOf(message.content)));
		case "bashExecution":
		case "pythonExecution": {
			const label = `output of the user's command ${stringOf(message.command ?? message.code)}`;
			return user({
				type: "attachment",
				label,
				text: stringOf(message.output),
				images: imagesOf(blocksOf(message.images)),
			});
		}
		case "fileMention":
			return user(...listOf(message.files).map((file) => readFile(fieldsOf(file))));
		case "branchSummary":
		case "compactionSummary":
			return user({ type: "summary", text: stringOf(message.summary) });
		default:
			return readFixed(message);
	}
}

function hasUnknownBlocks({ content }: Fields): boolean {
	return blocksOf(content).some(({ type }) => !KNOWN_BLOCKS.has(stringOf(type)));
}

/** Counts what a system message, or one of an unknown kind, is likely to send. */
function readFixed({ content, sections, toolsAdded }: Fields): Message {
	const text = [
		textOf(blocksOf(content)),
		...Object.values(fieldsOf(sections)).map(stringOf),
		JSON.stringify(toolsAdded) ?? "",
	];
	return { role: "fixed", parts: [{ type: "text", text: text.join("\n") }] };
}

function attachment(label: string, blocks: readonly Fields[]): AttachmentPart {
	return { type: "attachment", label, text: textOf(blocks), images: imagesOf(blocks) };
}

function readPrompt(blocks: readonly Fields[]): Part[] {
	const { files, prompt } = splitAttachedFiles(textOf(blocks));
	const parts: Part[] = files.map(({ path, content }) => readFile({ path, content }));
	if (prompt.trim()) parts.push({ type: "prompt", text: prompt });
	const images = imagesOf(blocks);
	if (images.length > 0) parts.push({ type: "attachment", label: "images from the user", text: "", images });
	return parts;
}

function readFile({ path, content, image }: Fields): AttachmentPart {
	const label = stringOf(path);
	const action = { kind: inferAction("read", { path: label }).kind, path: label };
	return { type: "attachment", label, text: stringOf(content), images: imagesOf([fieldsOf(image)]), action };
}

function readResult({ toolCallId, content, isError }: Fields): Part {
	const blocks = blocksOf(content);
	const unknown = blocks.filter(({ type }) => !KNOWN_BLOCKS.has(stringOf(type))).map((block) => JSON.stringify(block));
	const text = unknown.length > 0 ? [textOf(blocks), ...unknown].join("\n") : textOf(blocks);
	return { type: "result", callId: stringOf(toolCallId), text, images: imagesOf(blocks), isError: isError === true };
}

function readAssistant(message: Fields, time: number | undefined, dialect: Dialect): Message {
	const usage = usageOf(message);
	const parts = blocksOf(message.content).flatMap((block): Part | [] => {
		switch (block.type) {
			case "text":
				return stringOf(block.text).trim() ? { type: "text", text: stringOf(block.text) } : [];
			case "thinking":
			case "redactedThinking":
				return { type: "reasoning", text: stringOf(block.thinking) };
			case "toolCall": {
				const tool = stringOf(block.name);
				const action = dialect.action?.(tool, block.arguments);
				return { type: "call", id: stringOf(block.id), tool, input: block.arguments, action };
			}
			case "image":
				return attachment("image from the assistant", [block]);
			default:
				return { type: "attachment", label: `${stringOf(block.type)} block`, text: JSON.stringify(block) };
		}
	});
	return { role: "assistant", parts, time, usage };
}
