import { hash } from "node:crypto";
import { lstatSync, utimesSync } from "node:fs";
import { join, resolve } from "node:path";
import { isMissing } from "./is-missing.ts";
import { type Pruned, type PruneOptions, pruneFiles } from "./prune-files.ts";
import { writePrivateFile } from "./write-private-file.ts";

export interface SpillStore {
	/** Absolute, and made on the first `put`. */
	readonly directory: string;
	/** Stores text as UTF-8, or a base64 image as its bytes. Resolves to the file's name within `directory`. */
	put(payload: string | { data: string; mimeType: string }): Promise<string>;
}

/** Names go into prompts, so they are short. Two of a million files share one with odds of 1 in 37 million. */
const HASH_DIGITS = 16;
const IMAGE_EXTENSIONS = new Map([
	["image/png", "png"],
	["image/jpeg", "jpg"],
	["image/gif", "gif"],
	["image/webp", "webp"],
]);
const FILE_NAME = new RegExp(`^[0-9a-f]{${HASH_DIGITS}}\\.(txt|bin|${[...IMAGE_EXTENSIONS.values()].join("|")})$`);

export function createSpillStore(options: { directory: string }): SpillStore {
	if (!options.directory) throw new Error("A spill store needs a directory, but an empty path was given.");
	const directory = resolve(options.directory);
	return {
		directory,
		async put(payload) {
			const [bytes, extension] =
				typeof payload === "string"
					? [Buffer.from(payload), "txt"]
					: [Buffer.from(payload.data, "base64"), IMAGE_EXTENSIONS.get(payload.mimeType.toLowerCase()) ?? "bin"];
			const name = `${hash("sha256", bytes).slice(0, HASH_DIGITS)}.${extension}`;
			const path = join(directory, name);
			if (!refresh(path, bytes.length)) writePrivateFile(path, bytes);
			return name;
		},
	};
}

/** Removes spill files that were not used lately, then the least recently used until the rest fit. */
export function pruneSpill({ directory, ...options }: PruneOptions & { directory: string }): Promise<Pruned> {
	return pruneFiles({ ...options, directory, pattern: [FILE_NAME] });
}

/** Marks the file as just used, if it is there and whole: a power cut can leave an unflushed file short. */
function refresh(path: string, size: number): boolean {
	const stats = lstatSync(path, { throwIfNoEntry: false });
	if (!stats?.isFile() || stats.size !== size) return false;
	try {
		const now = new Date();
		utimesSync(path, now, now);
		return true;
	} catch (error) {
		// Another host pruned it just now.
		if (isMissing(error)) return false;
		throw error;
	}
}
