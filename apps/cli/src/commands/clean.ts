import { causeOf, printable } from "@compactkit/host-kit/config";
import { type Pruned, pruneSpill } from "@compactkit/spill-store";
import { pruneTranscripts } from "@compactkit/transcripts";
import type { Command } from "commander";
import { parseAmount } from "../arguments.ts";
import { count } from "../format.ts";
import { configIn, foldersIn, places } from "../places.ts";
import { fail, print } from "../terminal.ts";

/** Below a sessions folder are the projects, and below those the sessions of OMP's subagents. */
const SESSION_DEPTH = 2;

interface CleanOptions {
	dryRun?: boolean;
	keepDays?: number;
}

export function addClean(program: Command): void {
	program
		.command("clean")
		.description("remove old spill files and transcripts")
		.option("--dry-run", "list what would go, and remove nothing")
		.option("--keep-days <days>", "keep files used this recently (default: spill.keepDays); 0 removes all", parseAmount)
		.action(clean);
}

/** One job for each folder. Two hosts may share a folder, and then pi's limits hold. */
async function findJobs({ dryRun, keepDays }: CleanOptions): Promise<Array<() => Promise<Pruned>>> {
	const jobs = new Map<string, () => Promise<Pruned>>();
	for (const { agentDir, sessionsDir } of Object.values(places()).reverse()) {
		const { config, problems } = configIn(agentDir);
		// A default in place of a setting that could not be read might remove what the user meant to keep.
		if (problems.length > 0) throw new Error(`Nothing was removed, because the config has a fault. ${problems[0]}`);
		const { dir, ...spill } = config.spill;
		const limits = { dryRun, keepDays: keepDays ?? spill.keepDays, maxMegabytes: spill.maxMegabytes };
		jobs.set(`spill ${dir}`, () => pruneSpill({ directory: dir, ...limits }));
		for (const sessionDirectory of await foldersIn(sessionsDir, SESSION_DEPTH)) {
			jobs.set(`transcripts ${sessionDirectory}`, () => pruneTranscripts({ sessionDirectory, ...limits }));
		}
	}
	return [...jobs.values()];
}

function megabytes(bytes: number): string {
	return `${(bytes / 1e6).toFixed(1)} MB`;
}

async function clean(options: CleanOptions): Promise<void> {
	const total = { files: 0, removedBytes: 0, keptBytes: 0 };
	for (const job of await findJobs(options)) {
		try {
			const { removed, removedBytes, keptBytes } = await job();
			if (options.dryRun) for (const path of removed) print(printable(path));
			total.files += removed.length;
			total.removedBytes += removedBytes;
			total.keptBytes += keptBytes;
		} catch (error) {
			fail(causeOf(error));
		}
	}
	const removed = `${count(total.files, "file")} (${megabytes(total.removedBytes)})`;
	print(`${options.dryRun ? "Would remove" : "Removed"} ${removed}, leaving ${megabytes(total.keptBytes)}.`);
}
