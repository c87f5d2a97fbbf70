// Splits text into chunks, and finds the facts in each: the lines and names that an agent may have to type again.
import { inputText } from "../conversation/input-text.ts";
import type { Conversation, Piece } from "../conversation/model.ts";
import { safeOffset } from "../text/clip.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { hashText } from "../text/hash.ts";

/** A paragraph or so of a piece: the unit that a working set is made of. */
export interface Chunk {
	piece: Piece;
	start: number;
	end: number;
	tokens: number;
	/** The text that an edit took out of its file. */
	replaced: boolean;
	/** Fact ids. */
	lines: number[];
	names: number[];
	/** Where each of `names` starts. */
	nameOffsets: number[];
}

/** A chunk ends at the first blank line after the first size, and at any line after the second. */
const CHUNK_CHARS = { soft: 600, hard: 1600 };
const LONGEST_LINE = 1500;
/** Shorter lines are mostly brackets and keywords, which a model can write unaided. */
const SHORTEST_LINE = 20;
/** Only the start of a larger piece is scanned: no working set could hold more of it. */
const SCANNED_CHARS = 400_000;

/** What tools put before a line's own text: indentation, list and diff signs, line numbers. */
const LINE_PREFIX = /[ \t*+>-]*(?:\d+(?:#\w{1,4})?[\t:|→][ \t]*)?/y;
const WORD = /\w[\w-]{5,}\w/g;
/** A compound or numbered word, which a model cannot guess. */
const NAME_MARK = /[a-z][A-Z]|[A-Za-z][\d_-]|\d[A-Za-z]/;
const LONGEST_NAME = 80;
const OLD_TEXT_KEY = /^(old_?(text|str|string)|search)$/i;
/** Keeps hashes small integers, which maps handle fastest. */
const HASH_MASK = 0x3fffffff;

/** The name that starts at an offset which a scan gave. */
export function nameAt(text: string, offset: number): string {
	WORD.lastIndex = offset;
	return WORD.exec(text)?.[0] ?? "";
}

/** Scans each piece once, and numbers the facts so that a pass can work on flat arrays. */
export class Scanner {
	/** What it costs to list each fact; zero for lines, which are never listed. */
	readonly nameTokens: number[] = [];
	readonly #lineIds = new Map<number, number>();
	readonly #wordIds = new Map<number, number>();
	readonly #chunks = new WeakMap<Piece, Chunk[]>();

	get factCount(): number {
		return this.nameTokens.length;
	}

	chunksOf(conversation: Conversation, piece: Piece): Chunk[] {
		const known = this.#chunks.get(piece);
		if (known) return known;
		const part = conversation.part(piece);
		const { text, fields } =
			part.type === "call"
				? inputText(part.input)
				: { text: part.text, fields: [{ key: "", start: 0, end: part.text.length }] };
		const chunks: Chunk[] = [];
		for (const { key, start, end } of fields) {
			this.#split(chunks, piece, text, start, Math.min(end, SCANNED_CHARS), OLD_TEXT_KEY.test(key));
		}
		this.#findNames(chunks, text);
		this.#chunks.set(piece, chunks);
		return chunks;
	}

	/** The ids of the names in a text that some scanned piece has too. */
	namesIn(text: string): number[] {
		const ids = (text.match(WORD) ?? []).map((word) => this.#wordIds.get(hashText(0, word) & HASH_MASK) ?? -1);
		return ids.filter((id) => id >= 0);
	}

	#split(chunks: Chunk[], piece: Piece, text: string, from: number, to: number, replaced: boolean): void {
		let start = from;
		let lines: number[] = [];
		for (let lineStart = from; lineStart < to; ) {
			const newline = text.indexOf("\n", lineStart);
			const next = safeOffset(text, Math.min(newline < 0 ? to : newline + 1, to, lineStart + LONGEST_LINE)) || to;
			LINE_PREFIX.lastIndex = lineStart;
			LINE_PREFIX.test(text);
			const first = LINE_PREFIX.lastIndex;
			let last = next;
			while (last > first && text.charCodeAt(last - 1) <= 32) last--;
			if (last - first >= SHORTEST_LINE) lines.push(this.#lineId(hashText(0, text, first, last) & HASH_MASK));
			const isLast = next >= to - 1;
			const end = isLast ? safeOffset(text, to) : next;
			if (isLast || end - start >= (last <= first ? CHUNK_CHARS.soft : CHUNK_CHARS.hard)) {
				const tokens = estimateTokens(text, start, end);
				chunks.push({ piece, start, end, tokens, replaced, lines, names: [], nameOffsets: [] });
				start = end;
				lines = [];
			}
			lineStart = isLast ? to : next;
		}
	}

	#findNames(chunks: readonly Chunk[], text: string): void {
		WORD.lastIndex = 0;
		let match = WORD.exec(text);
		for (const chunk of chunks) {
			for (; match && match.index < chunk.end; match = WORD.exec(text)) {
				const id = match.index < chunk.start ? -1 : this.#nameId(match[0]);
				if (id < 0 || chunk.names.includes(id)) continue;
				chunk.names.push(id);
				chunk.nameOffsets.push(match.index);
			}
		}
	}

	#lineId(hash: number): number {
		let id = this.#lineIds.get(hash);
		if (id === undefined) {
			id = this.nameTokens.push(0) - 1;
			this.#lineIds.set(hash, id);
		}
		return id;
	}

	/** Gives -1 for an ordinary word. */
	#nameId(word: string): number {
		const hash = hashText(0, word) & HASH_MASK;
		let id = this.#wordIds.get(hash);
		if (id === undefined) {
			const isName = word.length <= LONGEST_NAME && NAME_MARK.test(word);
			id = isName ? this.nameTokens.push(estimateTokens(word) + 0.5) - 1 : -1;
			this.#wordIds.set(hash, id);
		}
		return id;
	}
}
