import { defineConfig } from "tsup";

// The workspace's packages are bundled, so that `npx` has little to fetch.
export default defineConfig({
	entry: ["src/main.ts"],
	format: "esm",
	target: "node20",
	clean: true,
	esbuildOptions(options) {
		// jsonc-parser's `main` is a UMD file that cannot be bundled.
		options.mainFields = ["module", "main"];
	},
});
