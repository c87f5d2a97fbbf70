import { labelOf } from "../conversation/label.ts";
import { type Conversation, isLasting, type Piece, piecesIn } from "../conversation/model.ts";
import { isRecord } from "../is-record.ts";
import type { Layout } from "../layout.ts";
import type { Image } from "../message.ts";
import type { Plan } from "../plan.ts";
import type { Search } from "../ports.ts";
import { oneLine, safeOffset } from "../text/clip.ts";
import { quote } from "../text/quote.ts";

/** Under the size at which hosts cut a tool's output short, even at three bytes a character. */
const PAGE_CHARS = 16_000;
const HITS = 5;

/** The `recall` tool as a model sees it, with its parameters as JSON Schema. */
export const RECALL_TOOL: {
	name: "recall";
	description: string;
	parameters: {
		type: "object";
		properties: Record<"ref" | "page" | "query", { type: "string" | "integer"; description: string }>;
	};
} = {
	name: "recall",
	description:
		"Get back material that compaction took out of this conversation: exactly, by the ref in its note, or by searching.",
	parameters: {
		type: "object",
		properties: {
			ref: { type: "string", description: "A ref from a note or the digest" },
			page: { type: "integer", description: "Page of a long ref, from 1" },
			query: { type: "string", description: "Words, names or paths to search for" },
		},
	},
};

/** By reference, `text` is the page exactly as it was, and `note` says whether more follows. */
export interface Recall {
	text: string;
	note?: string;
	images: Image[];
	isError: boolean;
}

interface Source {
	conversation: Conversation;
	plan: Plan | undefined;
	layout: Layout;
	search: Search | undefined;
}

function refuse(text: string): Recall {
	return { text, images: [], isError: true };
}

/** Answers a call of the tool from the conversation itself. No argument is ever used as a path. */
export function recall(source: Source, input: unknown): Recall {
	const { ref, page, query } = isRecord(input) ? input : {};
	if (typeof ref === "string" && ref.trim()) return byReference(source.conversation, ref.trim(), Number(page || 1));
	if (typeof query === "string" && query.trim()) return byQuery(source, query);
	return refuse("Give a ref or a query.");
}

function byReference(conversation: Conversation, ref: string, page: number): Recall {
	const piece = conversation.piece(ref);
	if (!piece) return refuse(`Nothing on this branch has the ref "${oneLine(ref, 40)}". Try a query.`);
	const text = conversation.text(piece);
	const pages = Math.max(1, Math.ceil(text.length / PAGE_CHARS));
	if (!Number.isInteger(page) || page < 1 || page > pages) return refuse(`Ref ${ref} has pages 1 to ${pages}.`);
	const part = conversation.part(piece);
	return {
		text: text.slice(safeOffset(text, (page - 1) * PAGE_CHARS), safeOffset(text, page * PAGE_CHARS)),
		note: pages > 1 ? `[Page ${page} of ${pages}.]` : undefined,
		images: (page === 1 && "images" in part && part.images) || [],
		isError: false,
	};
}

function byQuery({ conversation, plan, layout, search }: Source, query: string): Recall {
	if (!search) return refuse("Search is not set up here. Give a ref.");
	const cutRefs = new Set(plan?.cuts.map((cut) => cut.ref));
	const hasPrefixSummary = plan?.fold?.summaries.some(({ kind }) => kind === "prefix");
	// Earlier recalls are left out, so that a hit is always the original.
	const isCut = (piece: Piece): boolean =>
		(piece.entry.index < layout.foldEnd || cutRefs.has(piece.ref)) &&
		piece.action.kind !== "recall" &&
		(hasPrefixSummary || !isLasting(piece));
	const documents = piecesIn(conversation, 0)
		.filter(isCut)
		.map((piece) => ({ id: piece.ref, label: labelOf(conversation, piece), text: () => conversation.text(piece) }));
	const hits = search.find(documents, query, HITS).flatMap(({ id, start, end }) => {
		const piece = conversation.piece(id);
		if (!piece) return [];
		const text = conversation.text(piece);
		const caption = `${labelOf(conversation, piece)}, step ${piece.step + 1}, ref ${id}, page ${Math.floor(start / PAGE_CHARS) + 1}:`;
		return `${caption}\n${quote(text.slice(safeOffset(text, start), safeOffset(text, end)))}`;
	});
	return { text: hits.join("\n\n") || "Nothing that was taken out matches the query.", images: [], isError: false };
}
