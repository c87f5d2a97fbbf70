import type { Conversation } from "../conversation/model.ts";
import { fileOf } from "../digest/excerpts.ts";
import type { Bias } from "./rank.ts";
import type { Chunk, Scanner } from "./scan.ts";
import { recentChunks } from "./survey.ts";

/** Enough to put a chunk ahead of nearly all others. */
const BOOST = 6;

/** Whether a text names the file that a chunk comes from. */
export function namesFileOf(text: string, chunk: Chunk): boolean {
	const name = fileOf(chunk.piece)?.split(/[\\/]/).at(-1) ?? "";
	return name.includes(".") && text.includes(name);
}

/** Favours the files and names that the user's instructions mention. Gives nothing if they mention none. */
export function biasFromInstructions(
	conversation: Conversation,
	scanner: Scanner,
	instructions: string,
): Bias | undefined {
	const chunks = recentChunks(conversation, scanner);
	const names = new Set(scanner.namesIn(instructions));
	const meant = new Set(
		chunks.filter((chunk) => namesFileOf(instructions, chunk) || chunk.names.some((name) => names.has(name))),
	);
	return meant.size > 0 ? (chunk) => (meant.has(chunk) ? BOOST : 0) : undefined;
}
