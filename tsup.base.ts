import type { Options } from "tsup";

/** A published library: ESM with types, dependencies left to the installer. */
export function library(entry: string[]): Options {
	return { entry, format: "esm", target: "node20", dts: true, clean: true };
}
