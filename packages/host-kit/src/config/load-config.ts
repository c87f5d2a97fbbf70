import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { type Environment, JEV_SWITCH, readJevSwitch, variableLayers } from "./environment.ts";
import { findBrokenBound, isWithin } from "./jev-consent.ts";
import { fileLayer, recordLayer } from "./layer.ts";
import { type Merged, mergeLayers } from "./merge-layers.ts";
import type { Settings } from "./schema.ts";
import { printable } from "./wording.ts";

export interface Config extends Settings {
	/** `dir` is absolute. */
	spill: Settings["spill"] & { dir: string };
	jev: Settings["jev"] & {
		/** Whether the user lets text from this directory go to Jev. Go by this, not by `scorer`. */
		enabled: boolean;
		/** False with `OMP_JEV_CONTEXT=0`, which leaves Jev to committed compactions. */
		perRequest: boolean;
	};
}

export interface LoadOptions {
	agentDir: string;
	cwd: string;
	/** The project's config file, if the host has such a thing and trusts the project. */
	projectFile?: string;
	/** OMP's plugin settings by dotted key: the user's own, and the repository's overrides. */
	pluginSettings?: { user?: Readonly<Record<string, unknown>>; project?: Readonly<Record<string, unknown>> };
	/** Must hold nothing that a repository put there. */
	env: Environment;
}

export interface LoadedConfig {
	config: Config;
	/** Where each key's value came from. A key at its default has no entry. */
	sources: Merged["sources"];
	/** One line each, safe to print. */
	problems: string[];
	/** To show once to someone who has set Jev's variables without turning it on. */
	notice: string | undefined;
}

export function configPath(agentDir: string): string {
	return join(agentDir, "better-compact.json");
}

/** Whatever the files and variables hold, the result is a usable config. */
export function loadConfig({ agentDir, cwd, projectFile, pluginSettings, env }: LoadOptions): LoadedConfig {
	const jevSwitch = readJevSwitch(env);
	const variables = variableLayers(env);
	const layers = [
		jevSwitch.layer,
		...variables,
		...(projectFile ? [fileLayer({ layer: "project", name: resolve(cwd, projectFile) })] : []),
		recordLayer({ layer: "projectPluginSettings", name: "The project's plugin overrides" }, pluginSettings?.project),
		recordLayer({ layer: "pluginSettings", name: "OMP's plugin settings" }, pluginSettings?.user),
		fileLayer({ layer: "global", name: configPath(agentDir) }),
		// Last, so that any preset that was chosen wins.
		recordLayer(jevSwitch.layer.source, jevSwitch.isOn ? { preset: "verbatim" } : {}),
	];
	const { settings, sources, problems } = mergeLayers(layers);

	// With forward slashes, since a backslash in a glob is an escape.
	const home = (env.HOME || homedir()).replaceAll(sep, "/");
	const expand = (path: string): string => path.replace(/^~(?=$|[/\\])/, () => home);
	const directories = settings.jev.directories?.map(expand);

	const wantsJev = settings.scorer === "jev";
	const broken = wantsJev ? findBrokenBound(layers) : undefined;
	if (broken) problems.push(`Jev stays off until ${broken.source.name} is fixed: it may limit what is sent where.`);
	const enabled = wantsJev && !broken && (!directories || isWithin(resolve(cwd), directories));

	const names = variables.map(({ source }) => source.name).join(", ");
	const notice = `Jev is off, though the environment sets ${names}. To turn it on, set ${JEV_SWITCH}=1 or "scorer": "jev".`;
	return {
		config: {
			...settings,
			keep: { ...settings.keep, paths: settings.keep.paths.map(expand) },
			spill: { ...settings.spill, dir: resolve(agentDir, expand(settings.spill.dir ?? "better-compact/spill")) },
			jev: { ...settings.jev, directories, enabled, perRequest: jevSwitch.isOn !== false },
		},
		sources,
		problems: problems.map(printable),
		notice: names && !wantsJev ? notice : undefined,
	};
}
