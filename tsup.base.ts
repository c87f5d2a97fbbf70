import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

// Stripped of its prefix, undici's `node:sqlite` would name a package from npm.
const COMMON: Options = { format: "esm", target: "node20", clean: true, removeNodeProtocol: false };

/** A published library: ESM with types, dependencies left to the installer. */
export function library(entry: string[]): Options {
	return { ...COMMON, entry, dts: true };
}

/** A program with its dev dependencies bundled, and their licences beside it. */
export function bundle(entry: string): Options {
	return {
		...COMMON,
		entry: [entry],
		esbuildOptions(options) {
			// jsonc-parser's `main` is a UMD file that cannot be bundled.
			options.mainFields = ["module", "main"];
		},
		esbuildPlugins: [
			{
				name: "notices",
				setup: (build) => build.onEnd(({ metafile }) => writeNotices(Object.keys(metafile?.inputs ?? {}))),
			},
		],
	};
}

/** A plugin: everything bundled but its host's own packages. Jev is a chunk of its own, loaded only when it is on. */
export function plugin(hostScope: string): Options {
	return {
		...bundle("src/index.ts"),
		external: [new RegExp(`^${hostScope}/`)],
		// undici is CommonJS, and requires Node's own modules.
		banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
	};
}

function writeNotices(inputs: string[]): void {
	const directories = new Set(inputs.flatMap((input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
	mkdirSync("dist", { recursive: true });
	writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [...directories].map(noticeOf).sort().join("\n\n"));
}

function noticeOf(directory: string): string {
	const read = (file: string): string => readFileSync(join(directory, file), "utf8");
	const { name, version } = JSON.parse(read("package.json"));
	const licence = readdirSync(directory).find((file) => /^licen[cs]e/i.test(file));
	if (!licence) throw new Error(`${name} is bundled, but has no licence file.`);
	return `===== ${name} ${version} =====\n\n${read(licence).trim()}\n`;
}
