import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { HostOptions } from "./host-options.ts";
import type { Frame } from "./rpc-process.ts";

/** What is particular to one host. */
export interface HostProfile {
	executable: string;
	entry: string;
	/** Relative to HOME. */
	agentDir: string;
	modelsFile: string;
	settingsFile: string;
	providerFields: object;
	settings(options: HostOptions): object;
	env: Record<string, string>;
	args: string[];
	noBuiltInToolsFlag: string;
	resumeFlag: string;
	installArgs: string[];
	rpc: { fork: string; forkPoints: string };
	/** The host acknowledges a slash command at once, and says later that it has finished. */
	acknowledgesCommandsEarly: boolean;
	/** Whether the work on an input is over, compaction aside. */
	endsRun(frame: Frame): boolean;
}

export function packageDir(name: string): string {
	return realpathSync(join(import.meta.dirname, "../../node_modules", name));
}
