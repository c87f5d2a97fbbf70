// pi compacts by itself above the window less a reserve, and checks that before our handler runs. In a window under
// about 109k that line comes before 85%, so the planner has to know it.
import { HOST_RESERVE } from "@compactkit/host-kit/sessions";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type CompactionSettings, isPi1, type PiModel, type PiModules } from "./pi-types.ts";

export function readCompactionSettings(pi: ExtensionAPI, modules: PiModules, cwd: string): CompactionSettings {
	if (isPi1(pi)) return pi.getSettings().compaction ?? {};
	return modules.SettingsManager.create(cwd, modules.getAgentDir()).getCompactionSettings();
}

export function hostThreshold(settings: CompactionSettings, model: PiModel | undefined): number | undefined {
	if (!model || settings.enabled === false) return undefined;
	const override = settings.modelOverrides?.[`${model.provider}/${model.id}`];
	return model.contextWindow - (override?.reserveTokens ?? settings.reserveTokens ?? HOST_RESERVE);
}
