import type { Archive, PayloadStore } from "@compactkit/core-planner";
import { createSpillStore, pruneSpill } from "@compactkit/spill-store";
import { createArchive, pruneTranscripts, transcriptDirectory } from "@compactkit/transcripts";
import type { Config } from "./config/index.ts";

interface Place {
	sessionId: string;
	sessionDirectory: string;
}

/** With `--no-session` the hosts give an empty directory, and nothing may be written. */
function writesFiles(spill: Config["spill"], { sessionDirectory }: Place): boolean {
	return spill.enabled && sessionDirectory !== "";
}

export function openStorage(spill: Config["spill"], place: Place): { store?: PayloadStore; archive?: Archive } {
	if (!writesFiles(spill, place)) return {};
	return {
		store: createSpillStore({ directory: spill.dir }),
		archive: createArchive({ directory: transcriptDirectory(place) }),
	};
}

export async function pruneStorage(spill: Config["spill"], place: Place): Promise<void> {
	if (!writesFiles(spill, place)) return;
	const limits = { keepDays: spill.keepDays, maxMegabytes: spill.maxMegabytes };
	await pruneSpill({ directory: spill.dir, ...limits });
	await pruneTranscripts({ sessionDirectory: place.sessionDirectory, ...limits });
}
