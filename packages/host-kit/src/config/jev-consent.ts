import { dirname } from "node:path";
import picomatch from "picomatch";
import type { Layer } from "./layer.ts";

/** Were one of these to fall back to its default, text would go to a server, or from a project, that nobody chose. */
const BOUNDS = ["jev.directories", "jev.baseUrl", "jev.provider"];

/** The first source that failed to set a bound on Jev, unless a stronger one sets that bound. */
export function findBrokenBound(layers: readonly Layer[]): Layer | undefined {
	for (const key of BOUNDS) {
		const layer = layers.find(
			({ values, failed }) => values.has(key) || failed.includes(key) || failed.includes("jev"),
		);
		if (layer && !layer.values.has(key)) return layer;
	}
	return undefined;
}

/** Whether the directory, or one that holds it, matches a glob. */
export function isWithin(directory: string, globs: readonly string[]): boolean {
	const isMatch = picomatch(
		globs.map((glob) => glob.replace(/(?<=.)\/$/, "")),
		{ dot: true },
	);
	for (let path = directory; !isMatch(path); path = dirname(path)) {
		if (dirname(path) === path) return false;
	}
	return true;
}
