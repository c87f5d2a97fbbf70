export interface Candidate<Item> {
	item: Item;
	/** Higher is newer, and wins a tie. */
	position: number;
	/** What each query term that it holds is worth. */
	termScores: Map<string, number>;
}

/** How many of the best matches are compared with each other. */
const SHORTLIST = 50;

/**
 * Picks one candidate at a time, and halves the worth of the terms that it holds for the next. An agent reads the same
 * file again and again, so a plain ranking would fill up with copies of one passage.
 */
export function pickBest<Item>(candidates: readonly Candidate<Item>[], limit: number): Item[] {
	const weights = new Map<string, number>();
	const scoreOf = ({ termScores }: Candidate<Item>): number => {
		let sum = 0;
		for (const [term, score] of termScores) sum += score * (weights.get(term) ?? 1);
		return sum * termScores.size;
	};
	const ranked = (list: readonly Candidate<Item>[]): Candidate<Item>[] =>
		list
			.map((candidate) => ({ candidate, score: scoreOf(candidate) }))
			.sort((a, b) => b.score - a.score || b.candidate.position - a.candidate.position)
			.map(({ candidate }) => candidate);

	const picked: Item[] = [];
	let [best, ...rest] = ranked(candidates).slice(0, SHORTLIST);
	while (best && picked.length < limit) {
		picked.push(best.item);
		for (const term of best.termScores.keys()) weights.set(term, (weights.get(term) ?? 1) / 2);
		[best, ...rest] = ranked(rest);
	}
	return picked;
}
