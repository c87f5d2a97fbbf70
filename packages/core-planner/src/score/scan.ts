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
	lines: readonly number[];
	names: readonly number[];
}

/** A chunk ends at the first blank line after the first size, and at any line after the second. */
const CHUNK_CHARS = { soft: 600, hard: 1600 };
const LONGEST_LINE = 1500;
/** Shorter lines are mostly brackets and keywords, which a model can write unaided. */
const SHORTEST_LINE = 20;
/** Only the start of a larger piece is scanned: no working set could hold more of it. */
const SCANNED_CHARS = 400_000;

/** What tools put before a line's own text: indentation, list and diff signs, line numbers. */
const LINE_PREFIX = /[ \t*+>-]{0,200}(?:\d{1,9}(?:#\w{1,4})?[\t:|→][ \t]{0,200})?/y;
/** A compound or numbered word of 7 to 80 characters, which a model cannot guess. */
const NAME = /\b(?=[\w-]{7})(?=[A-Za-z][a-z]*[A-Z\d_-]|[\d_][\d_-]{0,40}[A-Za-z])[\w-]{1,79}\w\b/g;
const OLD_TEXT_KEY = /^(old_?(text|str|string)|search)$/i;
/** Keeps hashes small integers, which maps handle fastest. */
const HASH_MASK = 0x3fffffff;
const NO_FACTS: readonly number[] = [];

/** Scans each piece once, and numbers the facts so that a pass can work on flat arrays. */
export class Scanner {
	/** What it costs to list each fact; zero for lines, which are never listed. */
	readonly nameTokens: number[] = [];
	readonly #lineIds = new Map<number, number>();
	readonly #nameIds = new Map<string, number>();
	readonly #names = new Map<number, string>();
	readonly #chunks = new WeakMap<Piece, readonly Chunk[]>();
	readonly #holdsSecret: (text: string) => boolean;

	/** A piece that holds a secret has no chunks, since a name or an excerpt could be a part of it. */
	constructor(holdsSecret: (text: string) => boolean = () => false) {
		this.#holdsSecret = holdsSecret;
	}

	get factCount(): number {
		return this.nameTokens.length;
	}

	chunksOf(conversation: Conversation, piece: Piece): readonly Chunk[] {
		const known = this.#chunks.get(piece);
		if (known) return known;
		const part = conversation.part(piece);
		const { text, fields } =
			part.type === "call"
				? inputText(part.input)
				: { text: part.text, fields: [{ key: "", start: 0, end: part.text.length }] };
		const chunks: Chunk[] = [];
		for (const { key, start, end } of this.#holdsSecret(text) ? [] : fields) {
			this.#split(chunks, piece, text, start, safeOffset(text, Math.min(end, SCANNED_CHARS)), OLD_TEXT_KEY.test(key));
		}
		// Copied, here and below, because an array that has grown holds room for more.
		this.#chunks.set(piece, chunks.slice());
		return chunks;
	}

	/** The ids of a text's names, each once. */
	namesIn(text: string): readonly number[] {
		const names = text.match(NAME);
		return names ? [...new Set(names)].map((name) => this.#nameId(name)) : NO_FACTS;
	}

	/** The name that has an id. */
	nameOf(id: number): string {
		return this.#names.get(id) ?? "";
	}

	#split(chunks: Chunk[], piece: Piece, text: string, from: number, to: number, replaced: boolean): void {
		const lines: number[] = [];
		let start = from;
		let lineEnd = from;
		for (let at = from; at < to; ) {
			if (lineEnd <= at) lineEnd = Math.min(text.indexOf("\n", at) + 1 || to, to);
			const end = lineEnd - at > LONGEST_LINE ? safeOffset(text, at + LONGEST_LINE) : lineEnd;
			LINE_PREFIX.lastIndex = at;
			LINE_PREFIX.test(text);
			const first = LINE_PREFIX.lastIndex;
			let last = end;
			while (last > first && text.charCodeAt(last - 1) <= 32) last--;
			if (last - first >= SHORTEST_LINE) lines.push(this.#lineId(hashText(0, text, first, last) & HASH_MASK));
			at = end;
			if (end < to && end - start < (last <= first ? CHUNK_CHARS.soft : CHUNK_CHARS.hard)) continue;
			const names = this.namesIn(text.slice(start, end));
			if (lines.length + names.length > 0) {
				chunks.push({
					piece,
					start,
					end,
					tokens: estimateTokens(text, start, end),
					replaced,
					lines: lines.slice(),
					names,
				});
			}
			start = end;
			lines.length = 0;
		}
	}

	#lineId(hash: number): number {
		const known = this.#lineIds.get(hash);
		if (known !== undefined) return known;
		this.#lineIds.set(hash, this.factCount);
		return this.nameTokens.push(0) - 1;
	}

	#nameId(match: string): number {
		const known = this.#nameIds.get(match);
		if (known !== undefined) return known;
		// A match is a view of the text that it came from, and would keep all of that in memory.
		const name = ` ${match}`.trim();
		this.#nameIds.set(name, this.factCount);
		this.#names.set(this.factCount, name);
		return this.nameTokens.push(estimateTokens(name)) - 1;
	}
}
