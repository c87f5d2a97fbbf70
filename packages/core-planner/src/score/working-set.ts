import type { Conversation, Piece } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import { groupOf } from "../digest/names.ts";
import type { Fold } from "../plan.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { homesOf, toNameExcerpts } from "./index-of-names.ts";
import { markSeen, type Ranking, unseenValue } from "./rank.ts";
import type { Chunk } from "./scan.ts";
import { toExcerpts } from "./to-excerpts.ts";

/** What a heading and its fence cost, and the mark between two excerpts. */
const HEADING_TOKENS = 35;
const GAP_TOKENS = 3;
/** The bar for value per token falls by this factor until the budget is spent. */
const BAR_STEP = 0.75;
const HIGHEST_BAR = 0.01;

interface Request {
	conversation: Conversation;
	ranking: Ranking;
	/** Whether the request shows a piece anyway, so that its facts are worth nothing more. */
	isVisible(piece: Piece): boolean;
	tokens: number;
	/** Nothing with fewer expected uses per token is kept, even if the budget has room. */
	leastDensity: number;
}

interface Candidate {
	chunk: Chunk;
	weight: number;
	/** As last valued. */
	density: number;
}

/**
 * Spends a budget on excerpts and on the index of names, by value per token. A fact counts only while nothing that
 * is kept shows it, so a chunk is valued again just before it is taken.
 */
export function chooseWorkingSet(request: Request): Pick<Fold, "workingSet" | "names"> & { tokens: number } {
	const { conversation, ranking, leastDensity } = request;
	const { chunks, chunkWeight, factValue, nameTokens } = ranking;
	const basket = new Basket(ranking, request.tokens);
	const hidden: Chunk[] = [];
	const candidates: Candidate[] = [];
	chunks.forEach((chunk, index) => {
		if (request.isVisible(chunk.piece)) {
			markSeen(chunk, basket.visible);
			return;
		}
		hidden.push(chunk);
		if (!chunk.replaced && chunk.lines.length > 0)
			candidates.push({ chunk, weight: chunkWeight[index] ?? 0, density: HIGHEST_BAR * 2 });
	});
	// Newest first, so that of two copies of a text the current one is taken.
	candidates.reverse();
	const names: Array<{ name: number; home: Chunk; density: number }> = [];
	homesOf(hidden).forEach((home, name) => {
		const density = (factValue[name] ?? 0) / (nameTokens[name] ?? 1);
		if (density >= leastDensity) names.push({ name, home, density });
	});
	names.sort((a, b) => a.density - b.density);

	for (const bar of barsDownTo(leastDensity)) {
		if (basket.left < HEADING_TOKENS) break;
		for (let best = names.at(-1); best && best.density >= bar; best = names.at(-1)) {
			names.pop();
			basket.offerName(best.name, best.home);
		}
		for (const candidate of candidates) if (candidate.density >= bar) basket.offerChunk(candidate, bar);
	}
	return {
		workingSet: toExcerpts(basket.taken, ranking.files),
		names: toNameExcerpts(conversation, ranking.scanner, basket.listed),
		tokens: request.tokens - basket.left,
	};
}

function barsDownTo(least: number): number[] {
	const bars = [least];
	for (let bar = least; bar < HIGHEST_BAR; bars.unshift(bar)) bar /= BAR_STEP;
	return bars;
}

/** What has been chosen so far, and what is left to spend. */
class Basket {
	left: number;
	readonly visible: Uint8Array;
	readonly taken: Chunk[] = [];
	readonly listed = new Map<number, Chunk>();
	readonly #ranking: Ranking;
	readonly #headings = new Set<string>();
	readonly #indexLines = new Set<string>();

	constructor(ranking: Ranking, tokens: number) {
		this.#ranking = ranking;
		this.left = tokens;
		this.visible = new Uint8Array(ranking.factValue.length);
	}

	offerName(name: number, home: Chunk): void {
		if (this.visible[name]) return;
		const line = groupOf(home.piece);
		const cost = (this.#ranking.nameTokens[name] ?? 0) + (this.#indexLines.has(line) ? 0 : estimateTokens(line) + 3);
		if (cost > this.left) return;
		this.left -= cost;
		this.#indexLines.add(line);
		this.listed.set(name, home);
	}

	offerChunk(candidate: Candidate, bar: number): void {
		const { chunk, weight } = candidate;
		const { piece } = chunk;
		const { factValue, nameTokens } = this.#ranking;
		let cost = chunk.tokens + GAP_TOKENS;
		// Names that the chunk shows need no place in the index.
		for (const name of chunk.names) if (this.listed.has(name)) cost -= nameTokens[name] ?? 0;
		const heading = fileOf(piece) ?? (piece.type === "call" || piece.type === "text" ? piece.tool : piece.ref);
		const headingCost = this.#headings.has(heading) ? 0 : HEADING_TOKENS;
		// A heading is likely to serve a second chunk too.
		candidate.density =
			(unseenValue(chunk.lines, factValue, this.visible) * weight) / Math.max(cost + headingCost / 2, 1);
		if (candidate.density < bar) return;
		candidate.density = 0;
		if (cost + headingCost > this.left) return;
		this.left -= cost + headingCost;
		this.#headings.add(heading);
		this.taken.push(chunk);
		markSeen(chunk, this.visible);
		for (const name of chunk.names) this.listed.delete(name);
	}
}
