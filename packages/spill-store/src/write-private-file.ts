import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isMissing } from "./is-missing.ts";

/** Follows a file's name while it is being written. A killed process leaves such a file behind. */
export const DRAFT_SUFFIX = /\.[0-9a-f-]{36}\.tmp$/;

/**
 * Replaces the file at `path` in one step, with mode 0600, and makes missing folders with mode 0700. A symlink at
 * `path` is replaced, not followed. Requests wait for this, so it is four system calls and does not flush to disk.
 */
export function writePrivateFile(path: string, content: string | Uint8Array): void {
	try {
		writeAndRename(path, content);
	} catch (error) {
		if (!isMissing(error)) throw error;
		mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
		writeAndRename(path, content);
	}
}

function writeAndRename(path: string, content: string | Uint8Array): void {
	const draft = `${path}.${randomUUID()}.tmp`;
	try {
		writeFileSync(draft, content, { flag: "wx", mode: 0o600 });
		renameSync(draft, path);
	} catch (error) {
		rmSync(draft, { force: true });
		throw error;
	}
}
