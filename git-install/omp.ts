import { resolveThresholdTokens, Tokenizer } from "@oh-my-pi/pi-agent-core";
import { completeSimple } from "@oh-my-pi/pi-ai";
import { getSettingsListTheme } from "@oh-my-pi/pi-coding-agent";
import { getEnabledPlugins, getPluginSettings } from "@oh-my-pi/pi-coding-agent/extensibility/plugins";
import { buildSecretObfuscator } from "@oh-my-pi/pi-coding-agent/secrets";
import { SettingsList } from "@oh-my-pi/pi-tui";
import { activate } from "../packages/omp-adapter/src/index.ts";

export default function compactkit(omp: Parameters<typeof activate>[0]): Promise<void> {
	return activate(omp, {
		buildSecretObfuscator,
		completeSimple,
		getEnabledPlugins,
		// OMP files a git install's settings under the root manifest's name, not the published plugin's.
		getPluginSettings: (_name, cwd) => getPluginSettings("compactkit", cwd),
		getSettingsListTheme,
		resolveThresholdTokens,
		SettingsList,
		Tokenizer,
	});
}
