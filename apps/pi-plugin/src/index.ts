import { activate } from "@compactkit/pi-adapter";
// pi 1.x serves its own packages under the older scope too, and 0.73 knows no other.
import { completeSimple, isContextOverflow } from "@mariozechner/pi-ai";
import { getAgentDir, getSettingsListTheme, SettingsManager } from "@mariozechner/pi-coding-agent";
import { SettingsList } from "@mariozechner/pi-tui";

export default function compactkit(pi: Parameters<typeof activate>[0]): void {
	activate(pi, { completeSimple, getAgentDir, getSettingsListTheme, isContextOverflow, SettingsList, SettingsManager });
}
