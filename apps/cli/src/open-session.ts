import { causeOf, type PRESETS, policyOf } from "@compactkit/host-kit/config";
import { readSessionFile, type SessionFile } from "@compactkit/host-kit/sessions";
import { configIn, places } from "./places.ts";
import type { PluginSettings } from "./simulation/simulated-plugin.ts";
import { tell } from "./terminal.ts";

export type Preset = (typeof PRESETS)[number];

/** Reads a session file, and names the lines that had to be skipped. */
export async function openSession(path: string): Promise<SessionFile> {
	const file = await readSessionFile(path).catch((error: unknown) => {
		throw new Error(`Cannot read ${path}: ${causeOf(error)}`);
	});
	for (const { line, problem } of file.skipped) tell(`warning: ${path}: line ${line} ${problem}, and was skipped`);
	return file;
}

/** Gives each preset's settings as the user's config for that host has them. */
export function settingsFor({ host }: SessionFile): (preset: Preset) => PluginSettings {
	const { config, problems } = configIn(places()[host].agentDir);
	for (const problem of problems) tell(`warning: ${problem}`);
	return (preset) => ({ policy: policyOf({ ...config, preset }), keep: config.keep });
}
