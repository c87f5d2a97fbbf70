// The words that stand in for what was cut. All of it is user-role or tool-role text, never the assistant's.
import { labelOf, subjectOf } from "../conversation/label.ts";
import type { Conversation, Piece } from "../conversation/model.ts";
import type { Cut, Plan } from "../plan.ts";
import { head, oneLine, tail } from "../text/clip.ts";

type Recovery = Plan["recovery"];

const VERBS = {
	read: "Read",
	skill: "Loaded",
	edit: "Edited",
	write: "Wrote",
	shell: "Ran",
	search: "Searched for",
	todo: "Updated the todo list:",
	ask: "Asked the user:",
	recall: "Recalled",
} as const;

/** Says how to get a piece back. Empty where there is no way. */
function wayBack(cuts: readonly Cut[], { tool, directory, readSuffix }: Recovery): string {
	const paths = cuts
		.flatMap((cut) => cut.files)
		.map((file) => `${directory}/${file}${file.endsWith(".txt") ? readSuffix : ""}`);
	const ways = [];
	if (paths.length > 0) ways.push(`read ${paths.join(" and ")}`);
	if (tool) ways.push(`recall ref ${cuts.map((cut) => cut.ref).join(" and ")}`);
	return ways.length > 0 ? ` For all of it, ${ways.join(" or ")}` : "";
}

/** What an output becomes. The note comes first, because hosts' summarisers keep only the start of a result. */
export function stubText(conversation: Conversation, piece: Piece, cut: Cut, recovery: Recovery): string {
	const size = `${piece.chars} characters${piece.images > 0 ? ` and ${piece.images} image(s)` : ""}`;
	const why = cut.form === "superseded" ? "A later read shows these lines; removed" : "Shortened from";
	const note = `[compactkit: ${why} ${size}.${wayBack([cut], recovery)} ]`;
	if (cut.chars === 0 || piece.chars === 0) return note;
	const text = conversation.text(piece);
	if (text.length <= cut.chars) return `${note}\n${text}`;
	const headChars = Math.floor(cut.chars * 0.7);
	return `${note}\n${head(text, headChars)}\n[…]\n${tail(text, cut.chars - headChars)}`;
}

/** A call in plain words. It must not look like call syntax, or models start to narrate calls and make none. */
export function actionLine(conversation: Conversation, call: Piece): string {
	const { kind } = call.action;
	const action =
		kind === "other" || kind === "delegate"
			? `Used ${labelOf(conversation, call)}`
			: `${VERBS[kind]} ${subjectOf(conversation, call, 90)}`;
	if (!call.isError || !call.partner) return action;
	return `${action}; it failed with "${oneLine(conversation.text(call.partner), 160)}"`;
}

/** What stands in the place of a step whose calls were removed. */
export function removedStepText(
	conversation: Conversation,
	calls: readonly Piece[],
	cuts: readonly Cut[],
	recovery: Recovery,
): string {
	const actions = calls.map((call) => actionLine(conversation, call)).join(". ");
	return `[compactkit, not the user: a step was removed here. ${actions}.${wayBack(cuts, recovery)} ]`;
}
