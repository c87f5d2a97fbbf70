// Some agents read a file again before every edit, and others edit from what they saw hours ago. What this one has
// done so far is the best guide to how much old text is worth keeping.
import type { Piece } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import type { Chunk } from "./scan.ts";

/** A line that is typed this long after it was last on show was taken from old context. */
const OLD_TOKENS = 8000;
/** Habits are judged over about this many steps. */
const MEMORY_STEPS = 100;
/** An event this many steps ago counts half as much as one now. */
const HALF_LIFE = 12;

export type Origin = "written" | "read" | "command" | "output";

export interface LookBack {
	/** For each origin: the share of recent steps that typed one of its old lines, and how many such lines there are. */
	origins: Record<Origin, { rate: number; lines: number }>;
	/** The steps that typed a line of each piece, with recent ones counting most. */
	drawnOn: Map<Piece, { heat: number }>;
}

export function recency(age: number): number {
	return HALF_LIFE / (HALF_LIFE + age);
}

export function originOf(piece: Piece): Origin {
	if (fileOf(piece) === undefined) return piece.type === "call" ? "command" : "output";
	return piece.type === "call" ? "written" : "read";
}

export function lookBack(chunks: readonly Chunk[], factCount: number, now: number): LookBack {
	const span = MEMORY_STEPS * (1 - Math.exp(-now / MEMORY_STEPS)) + 20;
	// Half a step each to begin with, since a young conversation has had no chance to look back.
	const start = (): { rate: number; lines: number; step: number } => ({ rate: 0.5 / span, lines: 100, step: -1 });
	const origins = { written: start(), read: start(), command: start(), output: start() };
	const drawnOn = new Map<Piece, { heat: number; step: number }>();
	const shownBy = new Array<Piece | undefined>(factCount);

	const draw = (source: Piece, { step, entry }: Piece, weight: number): void => {
		const drawn = drawnOn.get(source);
		if (drawn?.step === step) return;
		drawnOn.set(source, { heat: (drawn?.heat ?? 0) + recency(now - step), step });
		const origin = origins[originOf(source)];
		const distance = entry.tokensBefore - source.entry.tokensBefore - source.entry.tokens;
		if (distance <= OLD_TOKENS || origin.step === step) return;
		origin.step = step;
		origin.rate += weight / span;
	};
	for (const { piece, lines } of chunks) {
		const weight = Math.exp((piece.step - now) / MEMORY_STEPS);
		origins[originOf(piece)].lines += lines.length * (1 - weight);
		const isTyped = piece.type === "call";
		for (const line of lines) {
			const source = isTyped && shownBy[line];
			if (source && source.step < piece.step) draw(source, piece, weight);
			shownBy[line] = piece;
		}
	}
	return { origins, drawnOn };
}
