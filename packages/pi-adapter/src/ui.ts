import type { HostUi } from "@compactkit/host-kit";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { PiModules } from "./pi-types.ts";

export function createUi({ ui }: ExtensionContext, { SettingsList, getSettingsListTheme }: PiModules): HostUi {
	return {
		notify: (message, level) => ui.notify(message, level),
		setWidget: (line) =>
			ui.setWidget("compactkit", line === undefined ? undefined : [line], { placement: "belowEditor" }),
		// In RPC mode `custom` resolves at once, with nothing.
		openSettings: async (items, onChange) =>
			(await ui.custom<true>(
				(_tui, _theme, _keys, done) =>
					new SettingsList(items, items.length, getSettingsListTheme(), onChange, () => done(true)),
			)) === true,
	};
}
