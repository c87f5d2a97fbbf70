import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import type { Usage } from "../model.ts";
import type { Protocol } from "../protocol.ts";
import type { Step } from "../script/script.ts";
import type { Block, CacheMarker } from "./wire.ts";

const TINY_MAX_TOKENS = 256;

/** One request as the server saw it, in the same form on every protocol. */
export class RecordedRequest {
	readonly protocol: Protocol;
	readonly headers: Record<string, unknown>;
	model = "";
	/** It offers the model no tool to call, as summaries do. */
	isSideCall = false;
	blocks: readonly Block[] = [];
	markers: readonly CacheMarker[] = [];
	/** The size of the prompt. */
	tokens = 0;
	maxTokens?: number;
	/** It starts with the last accepted request that was no side call, cache markers aside. True for the first. */
	extendsPrevious = true;
	/** Bound reasoning blocks that were dropped, as the client asked, because their prefix had changed. */
	droppedReasoning = 0;
	refusal?: { kind: "malformed" | "overflow" | "forced overflow"; message: string };
	reply?: Step;
	usage: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
	/** In dollars. */
	bill = 0;
	// Compressed, because a long run sends gigabytes.
	readonly #body: Buffer;

	constructor(protocol: Protocol, headers: Record<string, unknown>, body: string) {
		this.protocol = protocol;
		this.headers = headers;
		this.#body = zstdCompressSync(body);
	}

	get body(): Record<string, unknown> {
		return JSON.parse(zstdDecompressSync(this.#body).toString());
	}

	/** All that the model can read after the tool definitions, unescaped but for call arguments. */
	get text(): string {
		return this.blocks.flatMap(({ kind, text }) => (kind === "definition" ? [] : text)).join("\n");
	}

	get tools(): string[] {
		return this.blocks.flatMap(({ kind, name }) => (kind === "definition" && name ? name : []));
	}

	/** Providers accept this, but the reply would be cut short. */
	get hasTinyMaxTokens(): boolean {
		return this.maxTokens !== undefined && this.maxTokens < TINY_MAX_TOKENS;
	}
}
