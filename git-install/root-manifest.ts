import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Manifest {
	version?: string;
	dependencies?: Record<string, string>;
	omp?: { settings?: unknown };
}

const ROOT = join(import.meta.dirname, "..");
const SCOPE = "@compactkit/";

function read(directory: string): Manifest {
	return JSON.parse(readFileSync(join(ROOT, directory, "package.json"), "utf8"));
}

function thirdPartyDependencies(name: string): [name: string, range: string][] {
	const { dependencies = {} } = read(`packages/${name.slice(SCOPE.length)}`);
	return Object.entries(dependencies).flatMap(([dependency, range]) =>
		dependency.startsWith(SCOPE) ? thirdPartyDependencies(dependency) : [[dependency, range]],
	);
}

/** The root manifest as a git install needs it. The hosts read no other, so it repeats parts of the packages'. */
export function rootManifest(): Manifest {
	const root = read(".");
	const { version, omp } = read("apps/omp-plugin");
	const needed = [`${SCOPE}pi-adapter`, `${SCOPE}omp-adapter`].flatMap(thirdPartyDependencies).sort();
	const dependencies = Object.fromEntries(needed);
	const clash = needed.find(([name, range]) => dependencies[name] !== range);
	if (clash) throw new Error(`The packages ask for different ranges of ${clash[0]}, and a git install has only one.`);
	return { ...root, version, omp: { ...root.omp, settings: omp?.settings }, dependencies };
}

if (import.meta.main) writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(rootManifest(), null, "\t")}\n`);
