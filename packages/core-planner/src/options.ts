import type { Codec } from "./codec.ts";
import type { Keep } from "./ladder/pins.ts";
import type { Usage } from "./message.ts";
import type { Plan, Recalled } from "./plan.ts";
import type { ModelInfo } from "./policy/model-info.ts";
import type { Policy, PresetName } from "./policy/presets.ts";
import type { Archive, PayloadStore, Scorer, Search, Summarizer } from "./ports.ts";

export interface CompactorOptions<M> {
	codec: Codec<M>;
	/** Default: `auto`. */
	preset?: PresetName | Policy;
	/** The plan to go on from, as `onEvent` or `compactor.plan` gave it. */
	plan?: Plan;
	keep?: Keep;
	/** Where cut payloads and folded ranges are written before they leave the request. */
	store?: PayloadStore;
	archive?: Archive;
	/** What a path needs at its end for the agent's read tool to return the file whole. */
	readSuffix?: string;
	/** Set this if the agent has `RECALL_TOOL`, so that notes point to it. */
	recallTool?: boolean;
	/** Lets the recall tool take queries. */
	search?: Search;
	/** Whether the host would mask something in a text. Masking finds only whole secrets, so such a text is never quoted in part. */
	holdsSecret?(text: string): boolean;
	scorer?: Scorer;
	summarizer?: Summarizer;
	/** Default: 4. */
	summarizerConcurrency?: number;
	/** Lets one running summary stand for old prompts too, where they take up the room. Default: off. */
	prefixSummary?: boolean;
	/** If it throws on `plan` or `recalled`, the change is dropped, so that a plan in force is always a stored one. */
	onEvent?(event: CompactorEvent): void;
}

/** What is known about one request. */
export interface RequestInfo {
	model: ModelInfo;
	/** Epoch milliseconds. Without it the cache is never taken for cold. */
	now?: number;
	/** The usage of the newest reply, for formats whose messages do not carry it. */
	usage?: Usage;
	/** The system prompt and tools, where they are not among the messages. Serves until a reply reports usage. */
	overheadTokens?: number;
	/** The size at which the host would compact by itself. A pass comes before that. */
	hostThreshold?: number;
	/** The host cannot use stored history beyond this size, so a pass folds rather than only stubs. */
	storedLimit?: number;
	/** How many of the messages the host has replaced with a digest in its own store. Those can no longer change. */
	committed?: number;
	/** When the host last refreshed the cache. Only asked after a long pause. */
	lastWarmed?(): number | undefined;
}

export interface CompactOptions extends RequestInfo {
	/** `overflow` says that the provider refused the last request, whatever its estimated size. Default: `manual`. */
	reason?: "manual" | "commit" | "overflow";
	/** Asks for a digest, as a host that stores a summary needs. */
	fold?: boolean;
	/** The pass is declined if the request would still be larger. */
	maxTokens?: number;
	/** The user's words on what to keep. The pass is declined if it can do nothing with them. */
	instructions?: string;
	/** Waits for summaries until this signal. Without it, they are left for the next pass. */
	waitUntil?: AbortSignal;
}

/** A pass in characters of text, and the number of outputs that it took out. */
export interface Change {
	before: number;
	after: number;
	dropped: number;
}

export type Decline = "little-gain" | "too-large" | "instructions" | "failed";

export type CompactorEvent =
	| { type: "plan"; plan: Plan; change(): Change }
	/** `recalled` was appended to the plan in force. */
	| { type: "recalled"; plan: Plan; recalled: Recalled }
	/** A pass was due but would have freed too little. */
	| { type: "little-gain"; tokens: number }
	/** The prompts alone leave no room for a reply. */
	| { type: "prompts-too-large"; tokens: number; limit: number }
	| { type: "error"; during: "pass" | "storage" | "scoring" | "summary"; error: unknown };
