import { Host } from "../hosts/host.ts";
import type { HostName, HostOptions } from "../hosts/host-options.ts";
import { HISTORY } from "./scripts.ts";

/** A host and the built plugin for it. */
export interface Subject {
	host: HostName;
	entry: string;
}

export const WINDOW = 64_000;
export const CONFIG = { preset: "max", summaryEffort: "off" };

/** By default, a session in which the next request is the first to need a pass. */
export function optionsFor({ host, entry }: Subject, changes: Partial<HostOptions> = {}): HostOptions {
	return {
		host,
		window: WINDOW,
		extensions: [entry],
		session: HISTORY,
		config: CONFIG,
		// OMP would otherwise edit old reads, and so change the prefix with no pass.
		settings: host === "omp" ? { compaction: { supersedeReads: false } } : {},
		...changes,
	};
}

export function launch(subject: Subject, changes?: Partial<HostOptions>): Promise<Host> {
	return Host.launch(optionsFor(subject, changes));
}
