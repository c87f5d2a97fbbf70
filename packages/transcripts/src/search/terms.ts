const UNSPACED = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Hangul}\\p{scx=Thai}";
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, "u");
/** An identifier, or several joined as in a path or a member access. */
const COMPOUND = /[\p{L}\p{M}\p{N}_]+(?:[-./\\][\p{L}\p{M}\p{N}_]+)*/gu;
const WORD_BOUNDARY = /[-_]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
/** Longer runs are encoded data, which its start identifies. */
const TERM_LENGTH = 80;

/** The distinct terms of a text. `src/readFile.ts` gives itself, `readfile.ts`, `readfile`, `read`, `file` and so on. */
export function termsOf(text: string): string[] {
	const terms = new Set<string>();
	const add = (term: string): void => {
		if (term) terms.add(term.slice(0, TERM_LENGTH).toLowerCase());
	};
	for (const compound of new Set(text.match(COMPOUND))) {
		if (PLAIN_WORD.test(compound)) {
			add(compound);
			continue;
		}
		for (const [index, run] of compound.split(UNSPACED_RUN).entries()) {
			for (const term of index % 2 === 0 ? wholeAndParts(run) : charactersAndPairs(run)) add(term);
		}
	}
	return [...terms];
}

function wholeAndParts(compound: string): string[] {
	const segments = compound.split(/[/\\]/);
	const identifiers = compound.split(/[./\\]/);
	return [compound, ...segments, ...identifiers, ...identifiers.flatMap((name) => name.split(WORD_BOUNDARY))];
}

/** These scripts put no spaces between words, and most of their words are one or two characters long. */
function charactersAndPairs(run: string): string[] {
	return [...run].flatMap((character, index, all) => [character, character + (all[index + 1] ?? "")]);
}
