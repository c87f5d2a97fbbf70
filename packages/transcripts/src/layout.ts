// Where transcripts live: <session-dir>/better-compact/<session-id>/<range-hash>.md
import { hash } from "node:crypto";
import { resolve } from "node:path";
import { type Pruned, type PruneOptions, pruneFiles } from "@compactkit/spill-store";

const FOLDER = "better-compact";
const SESSION_ID = /^[\w-]{1,128}$/;
const FILE_NAME = /^[0-9a-f]{8,64}\.md$/;

/** The folder for one session's transcripts. An id that is no plain name is replaced by its hash. */
export function transcriptDirectory(options: { sessionDirectory: string; sessionId: string }): string {
	const { sessionDirectory, sessionId } = options;
	return resolve(absolute(sessionDirectory), FOLDER, SESSION_ID.test(sessionId) ? sessionId : shortHash(sessionId));
}

/** A range hash that is not hexadecimal is hashed again, so that pruning knows the file for ours. */
export function transcriptName(rangeHash: string): string {
	return FILE_NAME.test(`${rangeHash}.md`) ? `${rangeHash}.md` : `${shortHash(rangeHash)}.md`;
}

/** Prunes the transcripts of all sessions in one session directory, which share the size limit. */
export async function pruneTranscripts({
	sessionDirectory,
	...options
}: PruneOptions & { sessionDirectory: string }): Promise<Pruned> {
	const pattern = [new RegExp(`^${FOLDER}$`), SESSION_ID, FILE_NAME];
	return pruneFiles({ ...options, directory: absolute(sessionDirectory), pattern });
}

/** A host without a session gives an empty directory, which would resolve to the user's project. */
export function absolute(directory: string): string {
	if (!directory) throw new Error("Transcripts need a directory, but an empty path was given.");
	return resolve(directory);
}

function shortHash(text: string): string {
	return hash("sha256", text).slice(0, 16);
}
