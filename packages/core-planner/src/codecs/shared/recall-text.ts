import type { Recall } from "../../recall/recall.ts";

/** The text of a recall's result, which is never blank. `leftOut` counts the files that the format cannot carry. */
export function recallText({ text, note, images }: Recall, leftOut = 0): string {
	const files = leftOut > 0 ? `[${leftOut} image(s) or file(s) cannot be shown in a tool result.]` : undefined;
	const whole = [text, note, files].filter(Boolean).join("\n");
	return whole.trim() ? whole : `[No text, and ${images.length} image(s) or file(s).]`;
}
