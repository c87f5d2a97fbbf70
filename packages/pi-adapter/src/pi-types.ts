import type { ContextEvent, ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { completeSimple, isContextOverflow } from "@mariozechner/pi-ai";
import type { getSettingsListTheme } from "@mariozechner/pi-coding-agent";
import type { SettingsList } from "@mariozechner/pi-tui";

export type PiMessage = ContextEvent["messages"][number];
export type PiModel = NonNullable<ExtensionContext["model"]>;
export type CompactionSettings = NonNullable<ReturnType<ExtensionAPI["getSettings"]>["compaction"]>;

/**
 * What the adapter uses of pi's own packages. The plugin's entry imports them and hands them in: imported from here,
 * they would resolve to this package's dev dependencies in a linked checkout, and not to the pi that is running.
 */
export interface PiModules {
	getAgentDir(): string;
	getSettingsListTheme: typeof getSettingsListTheme;
	SettingsList: typeof SettingsList;
	SettingsManager: { create(cwd: string, agentDir: string): { getCompactionSettings(): CompactionSettings } };
	completeSimple: typeof completeSimple;
	isContextOverflow: typeof isContextOverflow;
}

/** pi's API is typed as that of 1.x. This tells it from 0.73, which lacks the newer events and methods. */
export function isPi1(pi: Partial<Pick<ExtensionAPI, "appendUsage">>): boolean {
	return pi.appendUsage !== undefined;
}
