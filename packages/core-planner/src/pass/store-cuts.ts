import { stepsThrough } from "../conversation/anchor.ts";
import { labelOf } from "../conversation/label.ts";
import { type Conversation, endOfSteps, isLasting, type Piece, piecesIn } from "../conversation/model.ts";
import type { Plan } from "../plan.ts";
import type { Archive, ArchiveEntry, PayloadStore } from "../ports.ts";
import { hashNumber } from "../text/hash.ts";

/** A transcript holds smaller payloads itself, and names the spill files of larger ones. */
const INLINE_CHARS = 2000;

/** Writes a piece's text and images. Gives the files' names. */
export async function spill(store: PayloadStore, conversation: Conversation, piece: Piece): Promise<string[]> {
	const part = conversation.part(piece);
	const text = conversation.text(piece);
	const images = ("images" in part && part.images) || [];
	const files: string[] = [];
	for (const payload of text === "" ? images : [text, ...images]) files.push(await store.put(payload));
	return files;
}

interface Stores {
	store?: PayloadStore;
	archive?: Archive;
}

/** Writes everything in a range of steps but its reasoning. Gives the transcript's path, if there is an archive. */
export async function archiveSteps(
	{ store, archive }: Stores,
	conversation: Conversation,
	from: number,
	to: number,
): Promise<string | undefined> {
	if (!store && !archive) return undefined;
	const entries: ArchiveEntry[] = [];
	const hash = { forward: 0, backward: 0 };
	for (const piece of piecesIn(conversation, endOfSteps(conversation, from), endOfSteps(conversation, to))) {
		const isPayload = !isLasting(piece) && piece.type !== "text";
		const spills = store && isPayload && (!archive || piece.chars > INLINE_CHARS || piece.images > 0);
		const files = spills ? await spill(store, conversation, piece) : [];
		entries.push({
			kind: piece.type,
			ref: piece.ref,
			label: labelOf(conversation, piece),
			isError: piece.type === "result" && piece.isError,
			text: files.length > 0 ? undefined : conversation.text(piece),
			files: files.map((file) => `${store?.directory}/${file}`),
		});
		hash.forward = hashNumber(hash.forward, piece.entry.fingerprint);
		hash.backward = hashNumber(hash.backward + piece.chars, hash.forward);
	}
	const rangeHash = Object.values(hash)
		.map((half) => (half >>> 0).toString(16).padStart(8, "0"))
		.join("");
	return archive?.write(rangeHash, entries);
}

/** Writes again whatever a plan names, in case it was pruned or deleted. Gives each transcript's new path by its old one. */
export async function restoreFiles(
	stores: Stores,
	conversation: Conversation,
	plan: Plan,
): Promise<Map<string, string>> {
	const moved = new Map<string, string>();
	for (const { through, steps, path } of plan.transcripts) {
		const to = stepsThrough(conversation, through);
		if (to > 0) moved.set(path, (await archiveSteps(stores, conversation, Math.max(0, to - steps), to)) ?? path);
	}
	for (const { ref, files } of plan.cuts) {
		const piece = conversation.piece(ref);
		if (stores.store && piece && files.length > 0) await spill(stores.store, conversation, piece);
	}
	return moved;
}
