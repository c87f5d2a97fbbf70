/** Moves an offset back by one where it would split a surrogate pair. Providers refuse half a pair for good. */
export function safeOffset(text: string, offset: number): number {
	return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

/** The start of a text, ending with a whole line, or else a whole word, where one ends in the second half. */
export function head(text: string, chars: number): string {
	if (text.length <= chars) return text;
	const clipped = text.slice(0, safeOffset(text, chars));
	return clipped.slice(
		0,
		["\n", " "].map((mark) => clipped.lastIndexOf(mark)).find((end) => end > chars / 2),
	);
}

/** The end of a text, starting with a whole line where one starts in the first half. */
export function tail(text: string, chars: number): string {
	if (text.length <= chars) return text;
	const clipped = text.slice(safeOffset(text, text.length - chars));
	const lineEnd = clipped.indexOf("\n");
	return lineEnd >= 0 && lineEnd < chars / 2 ? clipped.slice(lineEnd + 1) : clipped;
}

/** A text as one short line, so that it cannot pose as a heading or a fence of the digest. */
export function oneLine(text: string, chars: number): string {
	const line = text
		.slice(0, safeOffset(text, chars))
		.replace(/[\s\p{Cc}]+/gu, " ")
		.trim();
	return text.length > chars ? `${line}…` : line;
}
