import type { resolveThresholdTokens, Tokenizer } from "@oh-my-pi/pi-agent-core";
import type { completeSimple } from "@oh-my-pi/pi-ai";
import type { ContextEvent, ExtensionContext, getSettingsListTheme } from "@oh-my-pi/pi-coding-agent";
import type { getEnabledPlugins, getPluginSettings } from "@oh-my-pi/pi-coding-agent/extensibility/plugins";
import type { buildSecretObfuscator } from "@oh-my-pi/pi-coding-agent/secrets";
import type { SettingsList } from "@oh-my-pi/pi-tui";

export type OmpMessage = ContextEvent["messages"][number];
export type OmpModel = NonNullable<ExtensionContext["model"]>;

/**
 * What the adapter uses of OMP's own packages. The plugin's entry imports them and hands them in: imported from here,
 * they would resolve to this package's dev dependencies in a linked checkout, and not to the OMP that is running.
 */
export interface OmpModules {
	buildSecretObfuscator: typeof buildSecretObfuscator;
	completeSimple: typeof completeSimple;
	getEnabledPlugins: typeof getEnabledPlugins;
	getPluginSettings: typeof getPluginSettings;
	getSettingsListTheme: typeof getSettingsListTheme;
	resolveThresholdTokens: typeof resolveThresholdTokens;
	SettingsList: typeof SettingsList;
	Tokenizer: typeof Tokenizer;
}
