// What the planner asks of the outside world. The sibling libraries fit these by shape.
import type { Image } from "./message.ts";

/** Keeps cut payloads as files. */
export interface PayloadStore {
	readonly directory: string;
	/** Resolves to the file's name within `directory` once it is safely there. Equal content gives an equal name. */
	put(payload: string | Image): Promise<string>;
}

/** Keeps a readable record of each folded range. */
export interface Archive {
	/** Resolves to the record's path once it is safely there. */
	write(rangeHash: string, entries: readonly ArchiveEntry[]): Promise<string>;
}

export interface ArchiveEntry {
	kind: "prompt" | "text" | "summary" | "call" | "result" | "attachment";
	/** The reference that `recall` takes. */
	ref: string;
	/** A tool's name with its subject, or an attachment's label. Untrusted. */
	label: string;
	isError?: boolean;
	/** The whole content, unless it is in `files`. */
	text?: string;
	/** Paths of the spill files that hold the content or its images. */
	files: readonly string[];
}

/** Ranks text for `recall` by query. */
export interface Search {
	/** Documents with an id that an earlier call had are unchanged, so their `text` need not be read again. */
	find(documents: readonly SearchDocument[], query: string, limit: number): SearchHit[];
}

export interface SearchDocument {
	id: string;
	label: string;
	text(): string;
}

/** A passage of a document, as offsets into its text. */
export interface SearchHit {
	id: string;
	start: number;
	end: number;
}

/** A second opinion on which tool outputs are still needed. */
export interface Scorer {
	score(request: ScoringRequest): Promise<Scoring>;
}

export interface ScoringRequest {
	/** What the agent is working on now. */
	task: string;
	/** The conversation, oldest first. */
	items: readonly ScoringItem[];
	signal?: AbortSignal;
}

export type ScoringItem =
	| { kind: "user" | "assistant"; text: string }
	/** Only calls with `judge` set need a score; the others are context. */
	| { kind: "call"; id: string; tool: string; input: unknown; output: string; isError: boolean; judge: boolean };

export interface Scoring {
	/** The probability that an output is still needed, by its call's `id`. The planner scores missing ones itself. */
	scores: ReadonlyMap<string, number>;
}

/** Sums up a stretch of the assistant's work with a side model. */
export type Summarizer = (request: { instructions: string; text: string; signal: AbortSignal }) => Promise<string>;
