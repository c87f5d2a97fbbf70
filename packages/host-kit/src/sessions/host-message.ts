import { type Image, isRecord, type Usage } from "@compactkit/core-planner";

/** A message of pi or OMP. Neither host validates what it loads, so every other field is checked where it is read. */
export interface HostMessage {
	role: string;
}

export type Block = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

/** The messages that the kit makes itself. Both hosts take them. */
export type MadeMessage =
	| { role: "user"; content: Block[]; timestamp: number }
	| { role: "custom"; customType: string; content: Block[]; display: boolean; timestamp: number }
	| { role: "branchSummary"; summary: string; fromId: string; timestamp: number }
	| { role: "compactionSummary"; summary: string; tokensBefore: number; timestamp: number };

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

export function fieldsOf(value: unknown): Fields {
	return isRecord(value) ? value : NO_FIELDS;
}

export function stringOf(value: unknown): string {
	return typeof value === "string" ? value : "";
}

export function numberOf(value: unknown): number {
	return typeof value === "number" && Number.isFinite(value) ? value : 0;
}

export function listOf(value: unknown): readonly unknown[] {
	return Array.isArray(value) ? value : [];
}

/** Content as a list of blocks, whichever way it was stored. */
export function blocksOf(content: unknown): Fields[] {
	return typeof content === "string" ? [{ type: "text", text: content }] : listOf(content).map(fieldsOf);
}

export function textOf(blocks: readonly Fields[]): string {
	return blocks.flatMap((block) => (block.type === "text" ? stringOf(block.text) : [])).join("\n");
}

export function imagesOf(blocks: readonly Fields[]): Image[] {
	return blocks.flatMap(({ type, data, mimeType }) =>
		type === "image" ? { data: stringOf(data), mimeType: stringOf(mimeType) } : [],
	);
}

export function usageOf(message: Fields): Usage {
	const { input, cacheRead, cacheWrite } = fieldsOf(message.usage);
	return { input: numberOf(input), cacheRead: numberOf(cacheRead), cacheWrite: numberOf(cacheWrite) };
}
