import { readConfigFile } from "./config-file.ts";
import { likelyKey } from "./likely-key.ts";
import { findSetting, parseValue, SECTIONS } from "./settings.ts";
import { causeOf, notAllowed } from "./wording.ts";

export interface Source {
	layer: "environment" | "project" | "projectPluginSettings" | "pluginSettings" | "global";
	/** For people: a file's path, a variable's name, or which plugin settings. */
	name: string;
}

/** What one source says. */
export interface Layer {
	source: Source;
	values: Map<string, unknown>;
	problems: string[];
	/** Keys and whole sections that the user may have meant to set here, but did not manage to. */
	failed: string[];
}

/** These decide what leaves the machine, and where files are written and removed. */
const USER_ONLY = /^(scorer|jev|spill)(\.|$)/i;
/** Enough to fix a file by; a generated one could have thousands. */
const MAX_PROBLEMS = 20;

export function fileLayer(source: Source): Layer {
	try {
		return readLayer(source, readConfigFile(source.name).entries);
	} catch (error) {
		const problems = [`${source.name} is ignored: ${causeOf(error)}.`];
		return { source, values: new Map(), problems, failed: isRepository(source) ? [] : [...SECTIONS] };
	}
}

export function recordLayer(source: Source, record: Readonly<Record<string, unknown>> = {}): Layer {
	const entries = Object.entries(record).map(([key, value]) => ({ key, value }));
	return readLayer(source, entries);
}

function readLayer(source: Source, entries: readonly { key: string; value: unknown }[]): Layer {
	const values = new Map<string, unknown>();
	const problems = new Set<string>();
	const failed = new Set<string>();
	const reject = (key: string, problem: string): void => {
		problems.add(`${problem}. It is ignored.`);
		if (!isRepository(source)) failed.add(key);
	};
	for (const { key, value } of entries) {
		const setting = findSetting(key);
		const userOnly = isRepository(source) ? USER_ONLY.exec(key)?.[1]?.toLowerCase() : undefined;
		if (userOnly) {
			reject(userOnly, `${userOnly} cannot be set by a repository, only in your own config`);
		} else if (setting) {
			const parsed = parseValue(setting, value);
			if (parsed === undefined) {
				reject(setting.key, notAllowed(setting, value));
				continue;
			}
			if (values.has(setting.key)) problems.add(`${setting.key} is set more than once. The last one counts.`);
			values.set(setting.key, parsed);
		} else if (SECTIONS.includes(key.toLowerCase())) {
			reject(key.toLowerCase(), `${key} must be an object, in { }`);
		} else if (/^(jev\.)?api_?key$/i.test(key)) {
			reject(key, `${key} is not a setting: keys come from TYPESAFE_API_KEY, OPENROUTER_API_KEY or the host's login`);
		} else {
			const meant = likelyKey(key);
			if (meant) reject(meant, `${key} is not a setting, but ${meant} is`);
		}
	}
	const shown = [...problems].slice(0, MAX_PROBLEMS);
	if (problems.size > shown.length) shown.push(`${problems.size - shown.length} more problems are not shown.`);
	return { source, values, problems: shown.map((problem) => `${source.name}: ${problem}`), failed: [...failed] };
}

function isRepository({ layer }: Source): boolean {
	return layer === "project" || layer === "projectPluginSettings";
}
