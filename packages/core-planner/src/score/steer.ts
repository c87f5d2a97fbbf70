import type { Conversation, Piece } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import type { Bias } from "./rank.ts";
import type { Chunk, Scanner } from "./scan.ts";
import { recentChunks } from "./survey.ts";

/** Enough to put a chunk ahead of nearly all others. */
const BOOST = 6;

/** The name, without folders, of the file that a piece shows or changes. */
export function fileNameOf(piece: Piece): string | undefined {
	const path = fileOf(piece);
	return path?.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** The words of a text that may be the names of files. */
export function fileNamesIn(text: string): string[] {
	return text.match(/(?<![\w.-])[\w.-]{1,100}\.[A-Za-z]\w{0,9}/g) ?? [];
}

/** Favours the files and names that the user's instructions mention. Gives nothing if they mention none. */
export function biasFromInstructions(
	conversation: Conversation,
	scanner: Scanner,
	instructions: string,
): Bias | undefined {
	const chunks = recentChunks(conversation, scanner);
	const names = new Set(scanner.namesIn(instructions));
	const files = new Set<string | undefined>(fileNamesIn(instructions));
	const isMeant = (chunk: Chunk): boolean =>
		files.has(fileNameOf(chunk.piece)) || chunk.names.some((name) => names.has(name));
	const meant = new Set(chunks.filter(isMeant));
	return meant.size > 0 ? (chunk) => (meant.has(chunk) ? BOOST : 0) : undefined;
}
