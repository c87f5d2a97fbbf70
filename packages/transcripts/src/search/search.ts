import MiniSearch from "minisearch";
import { passagesOf } from "./passages.ts";
import { type Candidate, pickBest } from "./pick-best.ts";
import { termsOf } from "./terms.ts";

export interface Search {
	/**
	 * The passages of `documents` that best answer `query`, best first. A document is read and indexed the first time
	 * that its id is seen, so an id must always stand for the same text. Of equal passages, the later document wins.
	 */
	find(documents: readonly SearchDocument[], query: string, limit: number): SearchHit[];
}

export interface SearchDocument {
	id: string;
	/** Searched along with each passage, such as a tool's name and the path that it read. */
	label: string;
	text(): string;
}

/** A passage of a document, as offsets into its text. */
export interface SearchHit {
	id: string;
	start: number;
	end: number;
}

const QUERY_LENGTH = 4000;
const LABEL_LENGTH = 200;

export function createSearch(): Search {
	const index = new MiniSearch<{ id: SearchHit; text: string; label: string }>({
		fields: ["text", "label"],
		tokenize: termsOf,
		processTerm: (term) => term,
		searchOptions: {
			// A query arrives here one term at a time.
			tokenize: (term) => [term],
			boost: { label: 0.5 },
			// Passages are of like length, and a scrap should not win for being short.
			bm25: { k: 1.2, b: 0.3, d: 0 },
		},
	});
	const indexed = new Set<string>();

	function add(document: SearchDocument): void {
		const text = document.text();
		const label = document.label.slice(0, LABEL_LENGTH);
		for (const { start, end } of passagesOf(text)) {
			index.add({ id: { id: document.id, start, end }, text: text.slice(start, end), label });
		}
		indexed.add(document.id);
	}

	function candidatesFor(query: string, positions: ReadonlyMap<string, number>): Candidate<SearchHit>[] {
		const candidates = new Map<SearchHit, Candidate<SearchHit>>();
		for (const term of termsOf(query)) {
			for (const result of index.search(term)) {
				const passage: SearchHit = result.id;
				const position = positions.get(passage.id);
				if (position === undefined) continue;
				const candidate = candidates.get(passage) ?? { item: passage, position, termScores: new Map() };
				candidate.termScores.set(term, result.score);
				candidates.set(passage, candidate);
			}
		}
		return [...candidates.values()];
	}

	return {
		find(documents, query, limit) {
			for (const document of documents) if (!indexed.has(document.id)) add(document);
			const positions = new Map(documents.map(({ id }, position) => [id, position]));
			return pickBest(candidatesFor(query.slice(0, QUERY_LENGTH), positions), limit).map((hit) => ({ ...hit }));
		},
	};
}
