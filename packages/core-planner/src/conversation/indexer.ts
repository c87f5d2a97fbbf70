import type { Codec } from "../codec.ts";
import type { Message, Part } from "../message.ts";
import { hashNumber } from "../text/hash.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { inputText } from "./input-text.ts";
import { type Conversation, type Entry, isLasting, keyOf, type Piece, type Step } from "./model.ts";
import { readEntry } from "./read-entry.ts";

const UNREADABLE: Message = { role: "fixed", parts: [] };
/** A prompt's heading and fence in a digest. */
const PROMPT_FRAME_TOKENS = 10;

/**
 * Keeps the index of one conversation up to date. Hosts clone every message before every request, so messages are
 * known by fingerprint, and only new ones are measured.
 */
export class Indexer<M> {
	readonly #codec: Codec<M>;
	readonly #entries: Entry[] = [];
	/** Those of the entries, side by side in memory, because every request runs through them. */
	readonly #fingerprints: number[] = [];
	readonly #steps: Step[] = [];
	readonly #byKey = new Map<string, Entry>();
	/** How many messages share a fingerprint, where that is more than one. */
	readonly #repeats = new Map<number, number>();
	#revision = 0;
	#settled: { count: number; last: M | undefined } = { count: 0, last: undefined };

	constructor(codec: Codec<M>) {
		this.#codec = codec;
	}

	/** The first `settled` messages are known never to change, save for the fixed ones at the very start. */
	update(messages: readonly M[], settled = 0): Conversation {
		const same = this.#countUnchanged(messages, settled);
		this.#settled = { count: settled, last: messages[settled - 1] };
		const forgotten = same < this.#entries.length ? this.#forgetFrom(same) : undefined;
		for (const message of messages.slice(this.#entries.length)) this.#add(message, forgotten);
		return this.#view(messages);
	}

	#countUnchanged(messages: readonly M[], settled: number): number {
		const fingerprints = this.#fingerprints;
		const isSettled = settled === this.#settled.count && messages[settled - 1] === this.#settled.last;
		let same = 0;
		for (let message = messages[0]; message !== undefined; message = messages[same]) {
			if (this.#fingerprint(message) !== fingerprints[same]) break;
			same = isSettled && same < settled && this.#entries[same]?.role !== "fixed" ? settled : same + 1;
		}
		return same;
	}

	#read(message: M): Message {
		try {
			return this.#codec.read(message);
		} catch {
			// An odd message must not cost the turn: it passes through untouched.
			return UNREADABLE;
		}
	}

	#fingerprint(message: M): number {
		return this.#codec.fingerprint ? this.#codec.fingerprint(message) : fingerprintOf(this.#read(message));
	}

	#add(message: M, forgotten: ReadonlyMap<string, Entry> | undefined): void {
		const fingerprint = this.#fingerprint(message);
		const key = this.#newKey(fingerprint);
		const entry = forgotten?.get(key) ?? readEntry(this.#read(message), key, fingerprint);
		const last = this.#entries.at(-1);
		entry.index = this.#entries.length;
		entry.stepsBefore = this.#steps.length;
		entry.tokensBefore = last ? last.tokensBefore + last.tokens : 0;
		entry.imageBytesBefore = last ? last.imageBytesBefore + last.imageBytes : 0;
		for (const piece of entry.pieces) {
			piece.step = this.#steps.length;
			piece.partner = undefined;
		}
		this.#entries.push(entry);
		this.#fingerprints.push(fingerprint);
		this.#byKey.set(entry.key, entry);
		if (entry.role === "assistant") this.#steps.push({ reply: entry, end: entry.index + 1 });
		for (const piece of entry.pieces) if (piece.type === "result") this.#link(piece);
		entry.lastingThrough = (last?.lastingThrough ?? 0) + (entry.role === "fixed" ? entry.tokens : 0);
		for (const piece of entry.pieces) if (isLasting(piece)) entry.lastingThrough += piece.tokens + PROMPT_FRAME_TOKENS;
	}

	#newKey(fingerprint: number): string {
		const key = (hashNumber(0, fingerprint) >>> 0).toString(36);
		if (!this.#byKey.has(key)) return key;
		const repeat = (this.#repeats.get(fingerprint) ?? 0) + 1;
		this.#repeats.set(fingerprint, repeat);
		return `${key}-${repeat}`;
	}

	/** Some servers give every call the same id, so a result takes the first open call of its own step. */
	#link(result: Piece): void {
		const step = this.#steps.at(-1);
		if (!step) return;
		step.end = result.entry.index + 1;
		result.step = this.#steps.length - 1;
		const call = step.reply.pieces.find(
			(piece) => piece.type === "call" && !piece.partner && piece.callId === result.callId,
		);
		if (!call) return;
		call.partner = result;
		call.isError = result.isError;
		result.partner = call;
		result.tool = call.tool;
		result.action = call.action;
	}

	/**
	 * Goes back to the start of the step that holds the change, so that no half-linked step is left. Gives what it
	 * forgot, because most of that comes straight back and need not be measured again.
	 */
	#forgetFrom(changed: number): Map<string, Entry> {
		let start = changed;
		for (let step = this.#steps.at(-1); step && step.end > changed; step = this.#steps.at(-1)) {
			start = Math.min(start, step.reply.index);
			this.#steps.pop();
		}
		const forgotten = new Map(this.#entries.splice(start).map((entry) => [entry.key, entry]));
		for (const { key, fingerprint } of forgotten.values()) {
			this.#byKey.delete(key);
			if (key.includes("-")) this.#repeats.set(fingerprint, (this.#repeats.get(fingerprint) ?? 1) - 1);
		}
		this.#fingerprints.length = start;
		this.#revision++;
		return forgotten;
	}

	#view(messages: readonly M[]): Conversation {
		const part = (piece: Piece): Part => {
			const message = messages[piece.entry.index];
			const found = message === undefined ? undefined : this.#read(message).parts[piece.part];
			if (!found) throw new Error(`The message that holds ${piece.ref} changed while it was being compacted`);
			return found;
		};
		return {
			entries: this.#entries,
			steps: this.#steps,
			revision: this.#revision,
			entry: (key) => this.#byKey.get(key),
			piece: (ref) => this.#byKey.get(keyOf(ref))?.pieces.find((piece) => piece.ref === ref),
			part,
			text: (piece) => {
				const found = part(piece);
				return found.type === "call" ? inputText(found.input).text : found.text;
			},
		};
	}
}
