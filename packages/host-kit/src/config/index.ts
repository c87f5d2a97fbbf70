export { policyOf } from "../policy-of.ts";
export type { Source } from "./layer.ts";
export { type Config, configPath, type LoadedConfig, type LoadOptions, loadConfig } from "./load-config.ts";
export { saveSetting } from "./save-setting.ts";
export { COMPACTION_OWNERS, PRESETS, SUMMARY_EFFORTS } from "./schema.ts";
export type { SettingKey } from "./settings.ts";
export { causeOf, printable } from "./wording.ts";
