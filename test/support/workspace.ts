import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export const ROOT = join(import.meta.dirname, "../..");
export const run = promisify(execFile);

export function readManifest(directory) {
	return JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
}

export const PUBLISHED = globSync("{apps,packages}/*/package.json", { cwd: ROOT })
	.sort()
	.map((path) => ({ directory: join(ROOT, dirname(path)), ...readManifest(join(ROOT, dirname(path))) }))
	.filter((manifest) => !manifest.private);

/** Each import path of a published library, with its source file. */
export const ENTRY_POINTS = PUBLISHED.flatMap(({ name, directory, exports = {} }) =>
	Object.entries(exports)
		.filter(([, file]) => file.endsWith(".ts"))
		.map(([subpath, file]) => ({ specifier: name + subpath.slice(1), source: join(directory, file) })),
);
