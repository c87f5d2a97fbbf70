import { anchorAfter, stepsThrough } from "../conversation/anchor.ts";
import type { Conversation } from "../conversation/model.ts";
import { type Draft, STUB_CHARS } from "../ladder/draft.ts";
import type { Decisions, Plan, Transcript } from "../plan.ts";
import type { Archive, PayloadStore } from "../ports.ts";
import { archiveSteps, spill } from "./store-cuts.ts";

/** A plan names only the newest transcripts, so that it stays small in a session of a thousand passes. */
const TRANSCRIPTS_KEPT = 32;

export interface SealRequest {
	conversation: Conversation;
	draft: Draft;
	previous: Plan | undefined;
	/** Where earlier transcripts are now. A fork has a folder of its own, and that of its parent may be pruned. */
	moved: ReadonlyMap<string, string>;
	recovery: Plan["recovery"];
	store?: PayloadStore;
	archive?: Archive;
	holdsSecret?(text: string): boolean;
	/** May throw, to give the pass up. Otherwise the notes name no file for what could not be written. */
	onStorageError(error: unknown): void;
}

/** Writes what a draft cuts, and only then turns it into decisions that name those files. */
export async function seal(request: SealRequest): Promise<Decisions> {
	const { conversation, draft, previous, recovery, store } = request;
	const tryTo = async <T>(write: Promise<T> | undefined): Promise<T | undefined> =>
		write?.catch((error: unknown) => void request.onStorageError(error));

	const transcripts: Transcript[] = (previous?.transcripts ?? [])
		.filter(({ through }) => stepsThrough(conversation, through) > 0)
		.map((each) => ({ ...each, path: request.moved.get(each.path) ?? each.path }));
	const archived = stepsThrough(conversation, request.archive ? transcripts.at(-1)?.through : previous?.fold?.through);
	if (draft.fold && draft.foldedSteps > archived) {
		const path = await tryTo(archiveSteps(request, conversation, archived, draft.foldedSteps));
		if (path !== undefined)
			transcripts.push({ through: draft.fold.through, steps: draft.foldedSteps - archived, path });
	}

	const isSameStore = previous?.recovery.directory === recovery.directory;
	const written = new Map(isSameStore ? previous?.cuts.map(({ ref, files }) => [ref, files]) : []);
	const cuts = [];
	for (const [piece, cut] of draft.cuts) {
		const known = written.get(piece.ref);
		const files = known?.length ? known : await tryTo(store && spill(store, conversation, piece));
		// What the model has yet to read keeps its head and tail in any case.
		const isHidden = cut.chars > 0 && cut.chars <= STUB_CHARS && request.holdsSecret?.(conversation.text(piece));
		cuts.push({ ref: piece.ref, form: cut.form, chars: isHidden ? 0 : cut.chars, files: files ?? [] });
	}
	return {
		fold: draft.fold,
		cuts,
		reasoningThrough: anchorAfter(conversation, draft.reasoningSteps),
		transcripts: transcripts.slice(-TRANSCRIPTS_KEPT),
		recalled: [],
		recovery,
	};
}
