import { join } from "node:path";
import { writePrivateFile } from "@compactkit/spill-store";
import { absolute, transcriptName } from "./layout.ts";
import { type ArchiveEntry, renderTranscript } from "./render-transcript.ts";

export interface Archive {
	/** Writes the range's transcript, replacing an earlier one, and resolves to its absolute path. */
	write(rangeHash: string, entries: readonly ArchiveEntry[]): Promise<string>;
}

export function createArchive(options: { directory: string }): Archive {
	const directory = absolute(options.directory);
	return {
		async write(rangeHash, entries) {
			const path = join(directory, transcriptName(rangeHash));
			writePrivateFile(path, renderTranscript(entries));
			return path;
		},
	};
}
