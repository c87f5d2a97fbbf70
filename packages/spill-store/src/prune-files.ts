import { lstat, readdir, rmdir, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isMissing } from "./is-missing.ts";
import { DRAFT_SUFFIX } from "./write-private-file.ts";

export interface PruneOptions {
	/** Files that were last written or reused longer ago than this are removed. */
	keepDays: number;
	/** The oldest files are removed until the rest fit. A megabyte is a million bytes. */
	maxMegabytes: number;
	/** Reports what would go, and removes nothing. */
	dryRun?: boolean;
}

export interface Pruned {
	/** Paths, newest first. */
	removed: string[];
	removedBytes: number;
	keptBytes: number;
}

interface StoredFile {
	path: string;
	size: number;
	mtimeMs: number;
}

const HOUR_MS = 3_600_000;

/**
 * Prunes the regular files below `directory` that match `pattern`, which has one expression for each level: folders
 * first, the file's name last. No symlink below `directory` is followed or removed.
 */
export async function pruneFiles({
	directory,
	pattern,
	keepDays,
	maxMegabytes,
	dryRun = false,
}: PruneOptions & { directory: string; pattern: readonly RegExp[] }): Promise<Pruned> {
	if (!(keepDays >= 0 && maxMegabytes >= 0)) {
		throw new RangeError(`keepDays and maxMegabytes must be 0 or more, but are ${keepDays} and ${maxMegabytes}.`);
	}
	const files = (await listFiles(directory, pattern)).sort((a, b) => b.mtimeMs - a.mtimeMs);
	const pruned: Pruned = { removed: [], removedBytes: 0, keptBytes: 0 };
	const now = Date.now();
	let bytesSoFar = 0;
	for (const file of files) {
		const hours = (now - file.mtimeMs) / HOUR_MS;
		const isDraft = DRAFT_SUFFIX.test(file.path);
		if (!isDraft) bytesSoFar += file.size;
		// A young draft is another host's write in progress.
		const isDue = isDraft ? hours > 1 : hours > keepDays * 24 || bytesSoFar > maxMegabytes * 1e6;
		if (isDue && (dryRun || (await removeUnlessReused(file)))) {
			pruned.removed.push(file.path);
			pruned.removedBytes += file.size;
		} else {
			pruned.keptBytes += file.size;
		}
	}
	if (!dryRun && pattern.length > 1) {
		// rmdir refuses a folder that still holds anything.
		await Promise.allSettled([...new Set(pruned.removed.map(dirname))].map((folder) => rmdir(folder)));
	}
	return pruned;
}

async function listFiles(directory: string, [name, ...deeper]: readonly RegExp[]): Promise<StoredFile[]> {
	const found: StoredFile[][] = [];
	for (const entry of (await unlessMissing(readdir(directory))) ?? []) {
		if (!name?.test(entry.replace(DRAFT_SUFFIX, ""))) continue;
		const path = join(directory, entry);
		const stats = await unlessMissing(lstat(path));
		if (deeper.length > 0 && stats?.isDirectory()) found.push(await listFiles(path, deeper));
		if (deeper.length === 0 && stats?.isFile()) found.push([{ path, size: stats.size, mtimeMs: stats.mtimeMs }]);
	}
	return found.flat();
}

/** Listing takes a while, and a pass may have named the file in the meantime. */
async function removeUnlessReused({ path, mtimeMs }: StoredFile): Promise<boolean> {
	if ((await unlessMissing(lstat(path)))?.mtimeMs !== mtimeMs) return false;
	await unlessMissing(unlink(path));
	return true;
}

/** Other hosts prune the same folders. */
async function unlessMissing<T>(operation: Promise<T>): Promise<T | undefined> {
	try {
		return await operation;
	} catch (error) {
		if (isMissing(error)) return undefined;
		throw error;
	}
}
