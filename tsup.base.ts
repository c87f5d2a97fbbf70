import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import type { Options } from "tsup";

// Stripped of its prefix, undici's `node:sqlite` would name a package from npm.
const COMMON: Options = { format: "esm", target: "node20", clean: true, removeNodeProtocol: false };
// jsonc-parser's `main` is a UMD file that cannot be bundled.
const MAIN_FIELDS = ["module", "main"];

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
			options.mainFields = MAIN_FIELDS;
		},
		esbuildPlugins: [
			{
				name: "notices",
				setup: (build) => build.onEnd(({ metafile }) => writeNotices(Object.keys(metafile?.inputs ?? {}))),
			},
		],
	};
}

/**
 * A plugin, in three files. Hosts parse and rewrite an entry and all that it imports at each start, which made OMP's
 * half as long again. So the entry holds only the host's imports, and requires the rest in a way that they do not follow.
 * Jev is most of the code, and is loaded only when it is on.
 */
export function plugin(host: "pi" | "omp", hostScope: string): Options {
	const adapter = `@compactkit/${host}-adapter`;
	const loader = `import { createRequire } from "node:module";
		export const { activate } = createRequire(import.meta.url)(["./adapter", "cjs"].join("."));`;
	return {
		...COMMON,
		entry: ["src/index.ts"],
		external: [new RegExp(`^${hostScope}/`)],
		esbuildPlugins: [substitute(adapter, loader)],
		onSuccess: async () => {
			const { metafile } = await build({
				entryPoints: { adapter, jev: "../../packages/jev-scorer/src/index.ts" },
				outdir: "dist",
				outExtension: { ".js": ".cjs" },
				bundle: true,
				platform: "node",
				target: "node20",
				mainFields: MAIN_FIELDS,
				metafile: true,
				external: ["./jev.cjs"],
				plugins: [substitute("@compactkit/jev-scorer", 'module.exports = require("./jev.cjs");')],
			});
			writeNotices(Object.keys(metafile.inputs));
		},
	};
}

/** Puts some code in the place of a package. */
function substitute(name: string, contents: string): Plugin {
	return {
		name: `substitute ${name}`,
		setup({ onResolve, onLoad }) {
			onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: name, namespace: "substitute" }));
			onLoad({ filter: /./, namespace: "substitute" }, () => ({ contents }));
		},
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
