// Rung 1: what later steps have made pointless.
import {
	type Conversation,
	endOfSteps,
	firstUnanswered,
	isOutput,
	type Piece,
	piecesIn,
} from "../conversation/model.ts";
import { groupBy } from "../group-by.ts";
import { type Draft, type Ground, removeStep, stub } from "./draft.ts";

/** Each read is compared with at most this many later ones, so that one file read a thousand times stays cheap. */
const COVERS_TRIED = 8;

interface Read {
	piece: Piece;
	text: string;
	lastLine: number;
}

/** Stubs reads that a later one covers. Gives those later reads, which must then stay visible. */
export function supersedeReads(draft: Draft, { conversation, pins }: Ground): Set<Piece> {
	const unanswered = firstUnanswered(conversation);
	const reads = piecesIn(conversation, endOfSteps(conversation, draft.foldedSteps)).filter(
		(piece) => isOutput(piece) && isRead(piece) && !piece.isError && piece.images === 0 && !draft.cuts.has(piece),
	);
	const covers = new Set<Piece>();
	for (const group of groupBy(reads, (piece) => piece.action.path).values()) {
		if (group.length < 2) continue;
		const standing: Read[] = [];
		for (const piece of group.reverse()) {
			const read = toRead(conversation, piece);
			const mayGo = piece.entry.index < unanswered && !pins.has(piece);
			const cover = mayGo && standing.slice(0, COVERS_TRIED).find((later) => isCovered(read, later));
			if (cover) {
				stub(draft, piece, "superseded", 0);
				covers.add(cover.piece);
			} else standing.push(read);
		}
	}
	return covers;
}

function isRead({ action: { kind, path } }: Piece): boolean {
	return (kind === "read" || kind === "skill") && path !== undefined;
}

/** The range that a read delivered is told by its text: what it asked for may have been cut short. */
function toRead(conversation: Conversation, piece: Piece): Read {
	const text = conversation.text(piece);
	let lastLine = piece.action.firstLine ?? Number.NaN;
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lastLine++;
	return { piece, text, lastLine };
}

function isCovered(earlier: Read, later: Read): boolean {
	const from = earlier.piece.action.firstLine ?? Number.NaN;
	// A read that was cut short ends in a notice of a few lines, which are not the file's.
	const lastCovered = later.text.trimEnd().endsWith("]") ? later.lastLine - 2 : later.lastLine;
	const isInRange = (later.piece.action.firstLine ?? Number.NaN) <= from && lastCovered >= earlier.lastLine;
	return isInRange || later.text.includes(earlier.text);
}

/** Folds each step before `recentStart` whose calls all failed into a line that keeps the errors. */
export function foldFailedSteps(draft: Draft, { conversation }: Ground, recentStart: number): void {
	for (const { reply } of conversation.steps.slice(draft.foldedSteps, recentStart)) {
		const calls = reply.pieces.filter((piece) => piece.type === "call");
		const results = calls.flatMap(({ partner }) => (partner?.isError && isOutput(partner) ? partner : []));
		if (calls.length > 0 && results.length === calls.length)
			removeStep(draft, "supersede", [...reply.pieces, ...results]);
	}
}
