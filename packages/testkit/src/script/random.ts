export interface Random {
	/** An integer from `low` to `high`, both included. */
	between(low: number, high: number): number;
	chance(probability: number): boolean;
	pick<T>(items: readonly T[]): T;
	hex(length: number): string;
}

export function createRandom(seed: number): Random {
	let state = seed;
	// Mulberry32.
	const next = (): number => {
		state = (state + 0x6d2b79f5) | 0;
		let mixed = Math.imul(state ^ (state >>> 15), state | 1);
		mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
		return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
	};
	const between = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
	return {
		between,
		chance: (probability) => next() < probability,
		pick(items) {
			const item = items[between(0, items.length - 1)];
			if (item === undefined) throw new Error("Cannot pick from an empty list");
			return item;
		},
		hex(length) {
			let digits = "";
			while (digits.length < length) digits += between(0x1000000, 0x1ffffff).toString(16).slice(1);
			return digits.slice(0, length);
		},
	};
}
