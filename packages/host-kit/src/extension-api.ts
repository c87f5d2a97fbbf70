// The parts of the extension API that pi and OMP still have in common, typed by shape.
import { estimateTokens, RECALL_TOOL } from "@compactkit/core-planner";
import type { HostContext, HostUi, Level, SettingItem } from "./host.ts";
import { blocksOf, textOf } from "./sessions/host-message.ts";

/** The longest answer that a side call may give. */
export const SIDE_CALL_TOKENS = 4096;

interface Tools {
	getActiveTools(): string[];
	getAllTools(): ReadonlyArray<{ name: string; description: string; parameters: unknown }>;
}

export function estimateOverhead(systemPrompt: string, api: Tools): number {
	const active = api.getActiveTools();
	const tools = api.getAllTools().filter(({ name }) => active.includes(name));
	return estimateTokens(
		systemPrompt +
			JSON.stringify(tools.map(({ name, description, parameters }) => ({ name, description, parameters }))),
	);
}

function recallTool(api: Tools): { description: string } | undefined {
	return api.getAllTools().find(({ name }) => name === RECALL_TOOL.name);
}

/** Whether the tool named `recall` is someone else's. */
export function isRecallTaken(api: Tools): boolean {
	const tool = recallTool(api);
	return tool !== undefined && tool.description !== RECALL_TOOL.description;
}

export function hasRecallTool(api: Tools): boolean {
	return api.getActiveTools().includes(RECALL_TOOL.name) && !isRecallTaken(api);
}

interface Reply {
	content: unknown;
	stopReason: string;
	errorMessage?: string;
	usage: { cost: { total: number } };
}

/** Hosts report a failed side call as a reply. */
export function answerOf(reply: Reply): Awaited<ReturnType<HostContext<never>["complete"]>> {
	const { content, stopReason, errorMessage, usage } = reply;
	if (stopReason === "error" || stopReason === "aborted") throw new Error(errorMessage ?? stopReason);
	return { text: textOf(blocksOf(content)), dollars: usage.cost.total };
}

interface Ui<Component> {
	notify(message: string, level: Level): void;
	setWidget(key: string, lines: string[] | undefined, options: { placement: "belowEditor" }): void;
	custom(
		factory: (tui: unknown, theme: unknown, keys: unknown, done: (result: unknown) => void) => Component,
	): Promise<unknown>;
}

interface UiModules<Component, Theme> {
	getSettingsListTheme(): Theme;
	SettingsList: new (
		items: SettingItem[],
		rows: number,
		theme: Theme,
		onChange: (id: string, value: string) => void,
		onClose: () => void,
	) => Component;
}

export function createUi<Component, Theme>(
	ui: Ui<NoInfer<Component>>,
	{ SettingsList, getSettingsListTheme }: UiModules<Component, Theme>,
): HostUi {
	return {
		notify: (message, level) => ui.notify(message, level),
		setWidget: (line) =>
			ui.setWidget("compactkit", line === undefined ? undefined : [line], { placement: "belowEditor" }),
		// In RPC mode `custom` resolves at once, with nothing.
		openSettings: async (items, onChange) =>
			(await ui.custom(
				(_tui, _theme, _keys, done) =>
					new SettingsList(items, items.length, getSettingsListTheme(), onChange, () => done(true)),
			)) === true,
	};
}

/** Anthropic charges twice the input price for an entry that lives an hour. The hosts' tables have the short rate only. */
export function hourlyWritePrice({ input }: { input: number }): number {
	return input * 2;
}
