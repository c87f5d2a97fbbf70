// What an adapter hands to the kit. The kit imports no host.
import type { Codec, ModelInfo } from "@compactkit/core-planner";
import type { Config, LoadOptions } from "./config/index.ts";
import type { BranchEntry } from "./sessions/branch.ts";
import type { HostMessage, MadeMessage } from "./sessions/host-message.ts";

export type Level = "info" | "warning" | "error";

/** What stays the same while the plugin is loaded. */
export interface Host<M extends HostMessage> {
	name: "pi" | "omp";
	agentDir: string;
	codec: Codec<M | MadeMessage>;
	/** What a path needs at its end for the host's `read` to return the file whole. */
	readSuffix?: string;
	/** Without it, the log goes to a file in the agent directory. */
	log?(level: Level, message: string): void;
	appendEntry(customType: string, data: unknown): void;
	/** Whether the model has been offered our recall tool. */
	hasRecallTool(): boolean;
}

/** One event's view of its session. Any method may throw once the session has been replaced. */
export interface HostContext<M extends HostMessage> {
	cwd: string;
	sessionId: string;
	/** Empty with `--no-session`. */
	sessionDirectory: string;
	branch(): readonly BranchEntry<M>[];
	configSources(): Pick<LoadOptions, "env" | "projectFile" | "pluginSettings">;
	model(): ModelInfo | undefined;
	/** Whether no run is under way. */
	isIdle(): boolean;
	/** The estimated size of the system prompt and tools, where they are not among the messages. */
	overheadTokens(): number;
	/** The size at which the host compacts by itself, where pruning can hold that off. */
	hostThreshold(): number | undefined;
	/** Absent in print mode, where notices go to standard error. */
	ui: HostUi | undefined;
	/** Calls the session's model with the host's credentials. */
	complete(request: SideCall): Promise<{ text: string; dollars: number }>;
	/** The host's stored key for a provider. */
	login(provider: string): Promise<string | undefined>;
	/** The host's secret masking, for all text that goes to a side model or to Jev. */
	masker?(): Promise<Masker>;
}

export interface Masker {
	mask(text: string): string;
	/** Turns the placeholders in a side model's answer back into what they stand for. */
	unmask(text: string): string;
}

export interface SideCall {
	instructions: string;
	text: string;
	effort: Exclude<Config["summaryEffort"], "off">;
	signal: AbortSignal;
}

export interface HostUi {
	notify(message: string, level: Level): void;
	setWidget(line: string | undefined): void;
	/** Shows a settings list until the user closes it. Gives false where there is no terminal to show it in. */
	openSettings(items: SettingItem[], onChange: (id: string, value: string) => void): Promise<boolean>;
}

/** A row of both hosts' `SettingsList`. */
export interface SettingItem {
	id: string;
	label: string;
	description: string;
	currentValue: string;
	values: string[];
}
