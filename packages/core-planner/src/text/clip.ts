const LONGEST_WORD = 256;
/** Printable ASCII, less the space and quotation marks. */
const IN_WORD = /[!#-&(-_a-~]/;

/**
 * Moves an offset back where it would split a surrogate pair, which providers refuse for good, or a word, which may
 * be a secret that the host can only mask whole.
 */
export function safeOffset(text: string, offset: number): number {
	if ((text.codePointAt(offset - 1) ?? 0) > 0xffff) return offset - 1;
	if (!IN_WORD.test(text.charAt(offset))) return offset;
	for (let start = offset; offset - start < LONGEST_WORD; start--)
		if (!IN_WORD.test(text.charAt(start - 1))) return start;
	return offset;
}

/** The start of a text, ending with a whole line where one ends in the second half. */
export function head(text: string, chars: number): string {
	if (text.length <= chars) return text;
	const clipped = text.slice(0, safeOffset(text, chars));
	const lineEnd = clipped.lastIndexOf("\n");
	return lineEnd > chars / 2 ? clipped.slice(0, lineEnd) : clipped;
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
