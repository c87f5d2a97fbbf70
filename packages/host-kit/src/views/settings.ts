import { COMPACTION_OWNERS, type Config, PRESETS, type SettingKey, SUMMARY_EFFORTS } from "../config/index.ts";
import type { SettingItem } from "../host.ts";

const FLAG = ["true", "false"];

/** The settings that have a short list of values. Jev is not among them: turning it on should take more than a key press. */
export function settingItems(config: Config, host: "pi" | "omp"): Array<SettingItem & { id: SettingKey }> {
	const item = (
		id: SettingKey,
		label: string,
		value: unknown,
		values: readonly string[],
		description: string,
	): SettingItem & { id: SettingKey } => ({
		id,
		label,
		description,
		currentValue: String(value),
		values: [...values],
	});
	const owner = item(
		"ompCompactionOwner",
		"Compaction owner",
		config.ompCompactionOwner,
		COMPACTION_OWNERS,
		"Who compacts stored history. Takes a restart.",
	);
	return [
		item("automatic", "Automatic", config.automatic, FLAG, "Prune outgoing requests."),
		item(
			"preset",
			"Preset",
			config.preset,
			PRESETS,
			"When a pass starts and how deep it goes. auto goes by the model's cache prices.",
		),
		item(
			"summaryEffort",
			"Summary effort",
			config.summaryEffort,
			SUMMARY_EFFORTS,
			"The side model's reasoning effort. off makes no side calls.",
		),
		item(
			"custom.prefixSummary",
			"Prefix summary",
			config.custom.prefixSummary,
			FLAG,
			"As a last resort, let a summary replace old prompts too.",
		),
		item(
			"spill.enabled",
			"Write files",
			config.spill.enabled,
			FLAG,
			"Write what is cut to disk. The recall tool works either way.",
		),
		...(host === "omp" ? [owner] : []),
	];
}
