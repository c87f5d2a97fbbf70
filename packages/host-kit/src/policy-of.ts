import { type Policy, PRESETS } from "@compactkit/core-planner";
import type { Config } from "./config/index.ts";

/** The policy that a config's preset stands for. */
export function policyOf({ preset, custom, jev }: Config): Policy {
	if (preset === "custom") return { ...custom, trigger: "window" };
	return preset === "verbatim" ? { ...PRESETS.verbatim, ...jev } : PRESETS[preset];
}
