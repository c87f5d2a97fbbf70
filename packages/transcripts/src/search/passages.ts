interface Span {
	start: number;
	end: number;
}

/** About thirty lines of code. */
const PASSAGE_LENGTH = 1200;

/** Cuts a text into passages of whole lines. A longer line is cut after a space, or else between characters. */
export function passagesOf(text: string): Span[] {
	const passages: Span[] = [];
	for (let start = 0; start < text.length; ) {
		const end = start + firstPassageLength(text.slice(start, start + PASSAGE_LENGTH + 1));
		passages.push({ start, end });
		start = end;
	}
	return passages;
}

function firstPassageLength(text: string): number {
	if (text.length <= PASSAGE_LENGTH) return text.length;
	for (const separator of ["\n\n", "\n", " ", ","]) {
		const index = text.lastIndexOf(separator, PASSAGE_LENGTH - separator.length);
		if (index >= PASSAGE_LENGTH / 2) return index + separator.length;
	}
	const splitsPair = (text.codePointAt(PASSAGE_LENGTH - 1) ?? 0) > 0xffff;
	return splitsPair ? PASSAGE_LENGTH - 1 : PASSAGE_LENGTH;
}
