import type { Edit } from "../../codec.ts";

/** `blank` is text with nothing in it, which cannot make a message by itself. */
export type BlockKind = "reasoning" | "tool" | "blank" | "other";

export interface BlockFormat<B> {
	kindOf(block: B): BlockKind;
	/** Puts a stub in the place of a result's or an attachment's content. */
	withText(block: B, text: string): B;
}

/** All three formats take a string for one text block. */
export function blocksOf<B>(content: string | readonly B[]): ReadonlyArray<B | { type: "text"; text: string }> {
	return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** Edits blocks that were read as one part each. Gives `undefined` if no provider would take what is left. */
export function editBlocks<B>(
	blocks: readonly B[],
	edit: Edit,
	{ kindOf, withText }: BlockFormat<NoInfer<B>>,
): B[] | undefined {
	const kept: B[] = [];
	let end = 0;
	for (const [index, block] of blocks.entries()) {
		const kind = kindOf(block);
		if ((kind === "reasoning" && edit.dropReasoning) || (kind === "tool" && edit.dropTools)) continue;
		const text = edit.outputs?.get(index);
		kept.push(text === undefined ? block : withText(block, text));
		if (kind === "tool" || kind === "other") end = kept.length;
	}
	// Reasoning is valid only before the block that it led to.
	return end === 0 ? undefined : kept.filter((block, index) => index < end || kindOf(block) !== "reasoning");
}

/** Gives the very same message where an edit changed none of its blocks. */
export function withBlocks<M extends { content: ArrayLike<unknown> }, B>(
	message: M,
	blocks: (B[] & M["content"]) | undefined,
): M | undefined {
	if (!blocks) return undefined;
	const { content } = message;
	const isSame = blocks.length === content.length && blocks.every((block, index) => block === content[index]);
	return isSame ? message : { ...message, content: blocks };
}
