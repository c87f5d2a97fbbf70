import type { Prefix, PrefixTree } from "./prefix-tree.ts";
import type { Block } from "./wire.ts";

interface Binding {
	/** Everything before the reasoning, other reasoning aside. */
	prefix: Prefix | undefined;
	previousSignature: string | undefined;
}

/**
 * On newer Claude models, reasoning is valid only after what it first followed. Reasoning may be taken away from the
 * start or the end, but what remains must be one unbroken run.
 */
export class ReasoningBindings {
	readonly #tree: PrefixTree;
	readonly #bindings = new Map<string | undefined, Binding>();

	constructor(tree: PrefixTree) {
		this.#tree = tree;
	}

	/** The index of the first invalid reasoning block, or -1. A signature is bound where it is first seen. */
	check(model: string, blocks: readonly Block[]): number {
		const prefixes = this.#tree.prefixesOf(
			model,
			blocks.filter(({ kind }) => kind !== "reasoning"),
		);
		let position = -1;
		let previousSignature: string | undefined;
		return blocks.findIndex(({ kind, signature }) => {
			if (kind !== "reasoning") {
				position++;
				return false;
			}
			const prefix = prefixes[position];
			const binding = this.#bindings.get(signature) ?? { prefix, previousSignature };
			this.#bindings.set(signature, binding);
			const hasGap = previousSignature !== undefined && previousSignature !== binding.previousSignature;
			previousSignature = signature;
			return binding.prefix !== prefix || hasGap;
		});
	}
}
