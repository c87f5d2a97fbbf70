import * as z from "zod/mini";
import { type Layer, recordLayer } from "./layer.ts";
import type { SettingKey } from "./settings.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export const JEV_SWITCH = "OMP_JEV_CONTEXT";

const VARIABLES: Record<string, SettingKey> = {
	OMP_JEV_PROVIDER: "jev.provider",
	OMP_JEV_MODEL: "jev.model",
	OMP_JEV_BASE_URL: "jev.baseUrl",
	OMP_JEV_TIMEOUT_MS: "jev.timeoutMs",
	OMP_JEV_MIN_CHARS: "jev.minChars",
	OMP_JEV_KEEP_THRESHOLD: "jev.keepThreshold",
	OMP_JEV_ALLOW_DROPPING_CALLS: "jev.allowDroppingCalls",
	OMP_JEV_PRESERVE_RECENT: "jev.preserveRecent",
	OMP_JEV_MIN_REDUCTION: "jev.minReduction",
	OMP_JEV_CACHE_CEILING: "jev.cacheCeiling",
	OMP_JEV_SPILL: "spill.enabled",
};

/** A layer for each variable that is set. An empty variable is not set. */
export function variableLayers(env: Environment): Layer[] {
	return Object.entries(VARIABLES)
		.filter(([name]) => env[name]?.trim())
		.map(([name, key]) => recordLayer({ layer: "environment", name }, { [key]: env[name] }));
}

/** `OMP_JEV_CONTEXT` is no setting of its own: on, it chooses the scorer; off, it stops per-request reduction. */
export function readJevSwitch(env: Environment): { isOn: boolean | undefined; layer: Layer } {
	const text = env[JEV_SWITCH]?.trim();
	const isOn = z.stringbool().safeParse(text).data;
	const layer = recordLayer({ layer: "environment", name: JEV_SWITCH }, isOn ? { scorer: "jev" } : {});
	if (text && isOn === undefined) layer.problems.push(`${JEV_SWITCH} must be 1 or 0. It is ignored.`);
	return { isOn, layer };
}
