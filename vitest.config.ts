import { defineConfig } from "vitest/config";

export default defineConfig({
	test: {
		include: ["{apps,packages}/*/test/**/*.test.ts", "test/**/*.test.ts"],
		// Many tests drive a real host in a child process.
		testTimeout: 180_000,
		hookTimeout: 180_000,
		maxWorkers: 2,
	},
});
