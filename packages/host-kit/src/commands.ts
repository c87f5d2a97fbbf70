import { COMPACTION_OWNERS, configPath, PRESETS, type SettingKey, saveSetting } from "./config/index.ts";
import { causeOf } from "./config/wording.ts";
import type { HostContext } from "./host.ts";
import type { Plugin } from "./plugin.ts";
import { savingsOf } from "./savings.ts";
import { historyOf } from "./sessions/history.ts";
import type { HostMessage } from "./sessions/host-message.ts";
import { renderReport } from "./views/report.ts";
import { settingItems } from "./views/settings.ts";

export interface Command<M extends HostMessage> {
	name: string;
	description: string;
	getArgumentCompletions?(prefix: string): Array<{ value: string; label: string }>;
	/** Reports its own failures. */
	run(argument: string, context: HostContext<M>): Promise<void>;
}

const NO_MODEL = "No model is selected.";

/** The commands of both hosts, except that OMP compacts through its own lifecycle and replaces the first. */
export function createCommands<M extends HostMessage>(plugin: Plugin<M>): Command<M>[] {
	const commands: Command<M>[] = [
		{
			name: "better-compact",
			description: "Compact the context now",
			run: (argument, context) => compactNow(plugin, context, argument),
		},
		{
			name: "better-compact-report",
			description: "Show what the context holds and what was saved",
			run: (_, context) => report(plugin, context),
		},
		{
			name: "better-compact-settings",
			description: "Change compaction settings",
			run: (_, context) => openSettings(plugin, context),
		},
		choice(plugin, "better-compact-preset", "Choose the compaction preset", "preset", PRESETS),
	];
	if (plugin.host.name === "omp") {
		commands.push(
			choice(
				plugin,
				"better-compact-mode",
				"Choose who compacts stored history",
				"ompCompactionOwner",
				COMPACTION_OWNERS,
			),
		);
	}
	return commands.map((command) => ({
		...command,
		run: async (argument, context) => {
			try {
				plugin.config(context);
				await command.run(argument.trim(), context);
			} catch (error) {
				plugin.notices.say(causeOf(error), "error");
			}
		},
	}));
}

async function compactNow<M extends HostMessage>(
	plugin: Plugin<M>,
	context: HostContext<M>,
	instructions: string,
): Promise<void> {
	const session = plugin.session(context);
	const { messages, committed } = historyOf(context.branch());
	const info = session.requestInfo(committed);
	if (!info) throw new Error(NO_MODEL);
	session.manualPass.order(instructions);
	if (!context.isIdle()) return plugin.notices.say("The pass comes before the next request.");
	await session.manualPass.settle(messages, info);
	session.showWidget();
}

async function report<M extends HostMessage>(plugin: Plugin<M>, context: HostContext<M>): Promise<void> {
	const session = plugin.session(context);
	const branch = context.branch();
	const { messages, committed } = historyOf(branch);
	const info = session.requestInfo(committed);
	if (!info) throw new Error(NO_MODEL);
	const { compactor, config } = session;
	const description = await compactor.describe(messages, info);
	plugin.notices.say(
		renderReport({
			preset: config.preset,
			description,
			plan: compactor.plan,
			savings: savingsOf(branch, info.model, plugin.host.name),
		}),
	);
}

async function openSettings<M extends HostMessage>(plugin: Plugin<M>, context: HostContext<M>): Promise<void> {
	const items = settingItems(plugin.config(context).config, plugin.host.name);
	const onChange = (id: string, value: string): void => {
		try {
			for (const item of items) if (item.id === id) save(plugin, context, item.id, value);
		} catch (error) {
			plugin.notices.say(causeOf(error), "error");
		}
	};
	if (await context.ui?.openSettings(items, onChange)) return;
	const lines = items.map(({ id, currentValue }) => `  ${id}: ${currentValue}`);
	plugin.notices.say([`Settings, which you can change in ${configPath(plugin.host.agentDir)}`, ...lines].join("\n"));
}

function choice<M extends HostMessage>(
	plugin: Plugin<M>,
	name: string,
	description: string,
	key: "preset" | "ompCompactionOwner",
	values: readonly string[],
): Command<M> {
	return {
		name,
		description,
		getArgumentCompletions: (prefix) => {
			const typed = prefix.trim().toLowerCase();
			// While a value is on offer, Enter takes the offer and does not run the command.
			return values
				.filter((value) => value !== typed && value.startsWith(typed))
				.map((value) => ({ value, label: value }));
		},
		run: async (argument, context) => {
			if (!argument)
				return plugin.notices.say(
					`${key} is ${plugin.config(context).config[key]}. Choose one of ${values.join(", ")}.`,
				);
			if (!save(plugin, context, key, argument)) return;
			plugin.notices.say(`${key} is now ${argument.toLowerCase()}.${key === "preset" ? "" : " Restart to apply it."}`);
		},
	};
}

/** Saves to the global file and starts over from the new config. Gives false if another source overrides the value. */
function save<M extends HostMessage>(
	plugin: Plugin<M>,
	context: HostContext<M>,
	key: SettingKey,
	value: string,
): boolean {
	saveSetting(plugin.host.agentDir, key, value);
	plugin.reset();
	const source = plugin.config(context).sources[key];
	if (!source || source.layer === "global") return true;
	plugin.notices.say(`${key} was saved, but ${source.name} overrides it.`, "warning");
	return false;
}
