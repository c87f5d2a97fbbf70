import { type Codec, type Edit, estimateTokens, isRecord, type Message, type Part } from "@compactkit/core-planner";
import type { HostMessage } from "@compactkit/host-kit/sessions";

/** What the simulated provider charges beside the text. */
const EXTRA_TOKENS = { tool: 20, other: 4, image: 1500 };

/** A message with all that a simulation asks about it, worked out once. */
export interface Measured {
	source: HostMessage;
	/** Has no usage but what the simulation gives it: the recorded figures describe other requests. */
	view: Message;
	fingerprint: number;
	texts: string[];
	tokens: number;
}

export function stringsIn(value: unknown): string[] {
	if (isRecord(value)) return Object.values(value).flatMap(stringsIn);
	return typeof value === "string" ? [value] : [];
}

export function textsOf(part: Part): string[] {
	return part.type === "call" ? stringsIn(part.input) : [part.text];
}

export function tokensOf(part: Part): number {
	const frame = part.type === "call" || part.type === "result" ? EXTRA_TOKENS.tool : EXTRA_TOKENS.other;
	const images = ("images" in part && part.images?.length) || 0;
	return textsOf(part).reduce((sum, text) => sum + estimateTokens(text), frame + images * EXTRA_TOKENS.image);
}

export function tokensIn(messages: readonly Measured[]): number {
	return messages.reduce((sum, { tokens }) => sum + tokens, 0);
}

export function measure(codec: Codec<HostMessage>, source: HostMessage): Measured {
	const { role, parts, time } = codec.read(source);
	return {
		source,
		view: { role, parts, time },
		fingerprint: codec.fingerprint?.(source) ?? 0,
		texts: parts.flatMap(textsOf),
		tokens: parts.reduce((sum, part) => sum + tokensOf(part), 0),
	};
}

/** A plan makes the same edits and notes for every request, so each is measured only the first time. */
export class MeasuredCodec implements Codec<Measured> {
	readonly #host: Codec<HostMessage>;
	readonly #edited = new WeakMap<Edit, Measured | undefined>();
	#notes = { time: 0, byText: new Map<string, Measured>() };

	constructor(host: Codec<HostMessage>) {
		this.#host = host;
	}

	read({ view }: Measured): Message {
		return view;
	}

	fingerprint({ fingerprint }: Measured): number {
		return fingerprint;
	}

	edit({ source }: Measured, edit: Edit, time: number): Measured | undefined {
		if (!this.#edited.has(edit)) {
			const edited = this.#host.edit(source, edit, time);
			this.#edited.set(edit, edited && measure(this.#host, edited));
		}
		return this.#edited.get(edit);
	}

	userMessage(text: string, time: number): Measured {
		if (time !== this.#notes.time) this.#notes = { time, byText: new Map() };
		const note = this.#notes.byText.get(text) ?? measure(this.#host, this.#host.userMessage(text, time));
		this.#notes.byText.set(text, note);
		return note;
	}
}
