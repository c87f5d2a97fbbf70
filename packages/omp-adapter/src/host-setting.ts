// OMP 18.3 took `get` off its settings object, so a setting may be unknown.
import type { ExtensionAPI } from "@oh-my-pi/pi-coding-agent";

export function isSwitchedOff({ pi }: ExtensionAPI, key: "compaction.enabled" | "secrets.enabled"): boolean {
	return pi.settings.get?.(key) === false;
}
