import type { Options } from "tsup";

/** A published library: ESM with types, dependencies left to the installer. */
export function library(entry: string[]): Options {
	return { entry, format: "esm", target: "node20", dts: true, clean: true };
}

/** A plugin: everything bundled but its host's own packages. Jev is a chunk of its own, loaded only when it is on. */
export function plugin(hostScope: string): Options {
	return {
		entry: ["src/index.ts"],
		format: "esm",
		target: "node20",
		clean: true,
		external: [new RegExp(`^${hostScope}/`)],
		esbuildOptions(options) {
			// jsonc-parser's `main` is a UMD file that cannot be bundled.
			options.mainFields = ["module", "main"];
		},
		// undici is CommonJS, and requires Node's own modules.
		banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
	};
}
