import { labelOf } from "../conversation/label.ts";
import { type Conversation, isLasting, piecesIn } from "../conversation/model.ts";
import type { Decisions } from "../plan.ts";
import { oneLine } from "../text/clip.ts";
import { quote } from "../text/quote.ts";
import { renderWordForWord } from "./history.ts";
import { removedStepText, stubText } from "./notes.ts";

/** Quotes every message up to `end` as the model last saw it, less reasoning and images. */
export function renderVerbatim(conversation: Conversation, end: number, { cuts, recovery }: Decisions): string[] {
	const cutOf = new Map(cuts.map((cut) => [cut.ref, cut]));
	return piecesIn(conversation, 0, end).flatMap((piece) => {
		const cut = cutOf.get(piece.ref);
		if (isLasting(piece)) return renderWordForWord(conversation, piece, "past");
		if (piece.type === "text") return ["The assistant said:", quote(conversation.text(piece))];
		if (cut?.form === "line") {
			const pair = [cut, cutOf.get(piece.partner?.ref ?? "") ?? []].flat();
			return piece.type === "call" ? [removedStepText(conversation, [piece], pair, recovery)] : [];
		}
		if (piece.type === "call") return [`Input to ${oneLine(piece.tool, 64)}:`, quote(conversation.text(piece))];
		const origin = piece.type === "attachment" ? `Attached, ${labelOf(conversation, piece)}` : oneLine(piece.tool, 64);
		const text = cut ? stubText(conversation, piece, cut, recovery) : conversation.text(piece);
		return [`${origin} ${piece.isError ? "failed with" : "gave"}:`, quote(text)];
	});
}
