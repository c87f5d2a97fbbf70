import type { BranchEntry } from "./branch.ts";
import { EntryTree } from "./entry-tree.ts";
import { fileLines } from "./file-lines.ts";
import { type Fields, numberOf, stringOf } from "./host-message.ts";
import { blobReviver } from "./omp-blobs.ts";
import { parseLine } from "./parse-line.ts";

const NEWEST_VERSION = 3;
/** With more bad lines than this, the file is something else or damaged beyond use. */
const MOST_SKIPPED = 1000;
const NO_HEADER = "it is no session file of pi or OMP, which starts with a session header on one line of UTF-8 JSON";

export interface SessionFile {
	host: "pi" | "omp";
	/** The name that the user or the host gave the session, or `""`. */
	title: string;
	branch: BranchEntry[];
	/** The lines that could not be read. `problem` goes on from "line 12". */
	skipped: Array<{ line: number; problem: string }>;
}

/** Both hosts write version 3. Only OMP has a title line, and names a model in one field. */
function isOfOmp({ type, model }: Fields): boolean {
	return type === "title" || (type === "model_change" && typeof model === "string");
}

/** Reads a session file of pi or OMP, gzipped if its name ends in `.gz`. The file is never written to. */
export async function readSessionFile(path: string): Promise<SessionFile> {
	const file: Omit<SessionFile, "branch"> = { host: "pi", title: "", skipped: [] };
	const tree = new EntryTree();
	const reviveBlobs = blobReviver(path);
	let hasHeader = false;
	let line = 0;
	for await (const text of fileLines(path)) {
		line++;
		if (!text.trim()) continue;
		const entry = parseLine(text, reviveBlobs);
		if (typeof entry === "string") {
			if (file.skipped.push({ line, problem: entry }) > MOST_SKIPPED) {
				throw new Error(hasHeader ? `more than ${MOST_SKIPPED} of its lines cannot be read` : NO_HEADER);
			}
			if (hasHeader) tree.addGap();
			continue;
		}
		if (isOfOmp(entry)) file.host = "omp";
		if (entry.type === "title" || entry.type === "session") {
			if (numberOf(entry.version) > NEWEST_VERSION) {
				throw new Error(`it has session format ${entry.version}, and the newest known one is ${NEWEST_VERSION}`);
			}
			hasHeader ||= entry.type === "session";
			file.title ||= stringOf(entry.title);
			continue;
		}
		if (!hasHeader) break;
		if (entry.type === "session_info") file.title = stringOf(entry.name);
		tree.add(entry);
	}
	if (!hasHeader) throw new Error(NO_HEADER);
	return { ...file, branch: tree.branch() };
}
