import type { Command } from "@compactkit/host-kit";
import type { ExtensionAPI } from "@oh-my-pi/pi-coding-agent";
import type { OmpMessage, OmpModules } from "./omp-types.ts";

const OLD_NAME = /better-compact|omp-jev-compaction/;

/** OMP lists no extensions, and of two commands with one name only the later. So there are two places to look. */
export async function hasOldPlugin(
	omp: ExtensionAPI,
	{ getEnabledPlugins }: OmpModules,
	ours: readonly Command<OmpMessage>[],
	cwd: string,
): Promise<boolean> {
	const isReplaced = omp
		.getCommands()
		.some((listed) => ours.some(({ name, description }) => listed.name === name && listed.description !== description));
	return isReplaced || (await getEnabledPlugins(cwd)).some(({ name }) => OLD_NAME.test(name));
}
