import { IMAGE_TOKENS } from "../model.ts";
import type { Block } from "./wire.ts";

const FRAMING_TOKENS = 4;

/** A run of blocks from the start of a request. Equal runs are the same object. */
export interface Prefix {
	/** The last block of the run. */
	block: Block;
	tokens: number;
	next: Map<Block, Prefix>;
}

/** Holds each distinct block once and counts its tokens once, so a long run costs little time or memory. */
export class PrefixTree {
	readonly #countTokens: (text: string) => number;
	readonly #blocks = new Map<string, { block: Block; tokens: number }>();
	readonly #roots = new Map<string, Prefix["next"]>();

	constructor(countTokens: (text: string) => number) {
		this.#countTokens = countTokens;
	}

	/** The prefix that ends at each of `blocks`. Models share no prefixes. */
	prefixesOf(model: string, blocks: readonly Block[]): Prefix[] {
		let next = remember(this.#roots, model, () => new Map());
		let total = 0;
		return blocks.map((given) => {
			const { block, tokens } = remember(this.#blocks, JSON.stringify(given), () => ({
				block: given,
				tokens: FRAMING_TOKENS + this.#countTokens(given.text) + (given.images?.length ?? 0) * IMAGE_TOKENS,
			}));
			total += tokens;
			const prefix: Prefix = remember(next, block, () => ({ block, tokens: total, next: new Map() }));
			next = prefix.next;
			return prefix;
		});
	}
}

function remember<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
	const value = map.get(key) ?? create();
	map.set(key, value);
	return value;
}
