const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const NEWLINE = 4;
const MARK = 5;
const CLASSES = 6;

/**
 * Hundredths of a token for an ASCII character (column), given the one before it (row). Tokens start where the class
 * changes, which is why hashes cost three times what prose does. Fitted to the o200k tokenizer by least squares.
 */
// biome-ignore format: a matrix
const COST = Uint8Array.of(
	  2,  72,  90, 41, 81, 62,
	 46,  71, 117, 79, 60, 57,
	100, 128,  36, 75, 65, 90,
	 47,  31, 115, 13, 59, 70,
	 57,  68,  53, 66, 34, 55,
	 98,  60,  85, 60, 36,  6,
);
const ALPHABETIC_COST = 35;
const IDEOGRAPH_COST = 90;
const FIRST_IDEOGRAPH = 0x2e80;

const CLASS_OF = Uint8Array.from({ length: 128 }, (_, code) => {
	const found = [/[a-z]/, /[A-Z]/, /\d/, /[ \t]/, /[\r\n]/].findIndex((test) => test.test(String.fromCharCode(code)));
	return [LOWER, UPPER, DIGIT, SPACE, NEWLINE][found] ?? MARK;
});

/** Providers scale images down to about this size. */
export const IMAGE_TOKENS = 1600;

/** Estimates the tokens in a text, or a stretch of it, without a tokenizer. */
export function estimateTokens(text: string, start = 0, end: number = text.length): number {
	let cost = 0;
	let previous = NEWLINE;
	for (let index = start; index < end; index++) {
		const code = text.charCodeAt(index);
		if (code < 128) {
			const current = CLASS_OF[code] ?? MARK;
			cost += COST[previous * CLASSES + current] ?? 0;
			previous = current;
		} else {
			cost += code < FIRST_IDEOGRAPH ? ALPHABETIC_COST : IDEOGRAPH_COST;
			previous = LOWER;
		}
	}
	// Long runs of one class are cheap, but no tokenizer makes them free.
	return Math.ceil(Math.max(cost / 100, (end - start) / 8));
}
