import type { Conversation, Piece } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import { groupOf } from "../digest/names.ts";
import { groupBy } from "../group-by.ts";
import type { Excerpt, Fold } from "../plan.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { markSeen, type Ranking, unseenValue } from "./rank.ts";
import { type Chunk, nameAt } from "./scan.ts";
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

function barsDownTo(least: number): number[] {
	const bars = [least];
	for (let bar = least; bar < HIGHEST_BAR; bars.unshift(bar)) bar /= BAR_STEP;
	return bars;
}

/**
 * Spends a budget on excerpts and on the index of names, by value per token. A fact counts only while nothing that
 * is kept shows it, so a chunk is valued again just before it is taken.
 */
export function chooseWorkingSet(request: Request): Pick<Fold, "workingSet" | "names"> & { tokens: number } {
	const { conversation, ranking } = request;
	const { chunks, chunkWeight, factValue, nameTokens } = ranking;
	const visible = new Uint8Array(factValue.length);
	const candidates: Array<{ chunk: Chunk; index: number; density: number }> = [];
	const homes = new Map<number, Chunk>();
	for (const [index, chunk] of chunks.entries()) {
		const { piece } = chunk;
		if (request.isVisible(piece)) markSeen(chunk, visible);
		else {
			if (!chunk.replaced && chunk.lines.length > 0)
				candidates.push({ chunk, index, density: Number.POSITIVE_INFINITY });
			// A name is listed under the newest file that shows it, so that the agent knows where to look.
			const isFile = fileOf(piece) !== undefined;
			for (const name of chunk.names) if (isFile || !homes.has(name)) homes.set(name, chunk);
		}
	}
	const nameDensity = (name: number): number => (factValue[name] ?? 0) / (nameTokens[name] ?? 1);
	const names = [...homes.keys()].filter((name) => !visible[name]).sort((a, b) => nameDensity(a) - nameDensity(b));

	const taken = new Set<Chunk>();
	const headings = new Set<string>();
	const listed = new Set<number>();
	let left = request.tokens;

	for (const bar of barsDownTo(request.leastDensity)) {
		if (left < HEADING_TOKENS) break;
		for (let name = names.at(-1); name !== undefined && nameDensity(name) >= bar; name = names.at(-1)) {
			names.pop();
			const home = homes.get(name);
			if (visible[name] || !home) continue;
			const heading = `- ${groupOf(home.piece)}`;
			const cost = (nameTokens[name] ?? 0) + (headings.has(heading) ? 0 : estimateTokens(heading) + 2);
			if (cost > left) continue;
			left -= cost;
			headings.add(heading);
			listed.add(name);
		}
		// Newest first, so that of two copies of a text the current one is taken.
		for (let place = candidates.length - 1; place >= 0; place--) {
			const candidate = candidates[place];
			if (!candidate || candidate.density < bar) continue;
			const { chunk, index } = candidate;
			const { piece } = chunk;
			// Names that the chunk shows need no place in the index.
			let spared = 0;
			for (const name of chunk.names) if (listed.has(name)) spared += nameTokens[name] ?? 0;
			const heading = fileOf(piece) ?? (piece.type === "call" || piece.type === "text" ? piece.tool : piece.ref);
			const headingCost = headings.has(heading) ? 0 : HEADING_TOKENS;
			const cost = chunk.tokens + GAP_TOKENS - spared;
			const value = unseenValue(chunk.lines, factValue, visible) * (chunkWeight[index] ?? 0);
			// A heading is likely to serve a second chunk too.
			candidate.density = value / Math.max(cost + headingCost / 2, 1);
			if (candidate.density < bar) continue;
			candidate.density = 0;
			if (cost + headingCost > left) continue;
			left -= cost + headingCost;
			headings.add(heading);
			taken.add(chunk);
			markSeen(chunk, visible);
			for (const name of chunk.names) listed.delete(name);
		}
	}
	return {
		workingSet: toExcerpts([...taken], ranking.files),
		names: toNameExcerpts(conversation, listed, homes),
		tokens: request.tokens - left,
	};
}

function toNameExcerpts(
	conversation: Conversation,
	names: ReadonlySet<number>,
	homes: ReadonlyMap<number, Chunk>,
): Excerpt[] {
	const places = [...names].flatMap((name) => {
		const home = homes.get(name);
		return home ? { piece: home.piece, offset: home.nameOffsets[home.names.indexOf(name)] ?? 0 } : [];
	});
	places.sort((a, b) => a.piece.entry.index - b.piece.entry.index || a.offset - b.offset);
	return [...groupBy(places, ({ piece }) => piece)].map(([piece, own]) => {
		const text = conversation.text(piece);
		return { ref: piece.ref, spans: own.flatMap(({ offset }) => [offset, offset + nameAt(text, offset).length]) };
	});
}
