import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * pi installs a clone with npm, which knows no pnpm workspace, so the packages cannot import each other until they are
 * linked. This runs at load and not in `prepare`, which npm skips for users who set `ignore-scripts`.
 */
export function linkPackages(): void {
	const scope = join(ROOT, "node_modules/@compactkit");
	mkdirSync(scope, { recursive: true });
	for (const entry of readdirSync(join(ROOT, "packages"), { withFileTypes: true })) {
		if (!entry.isDirectory()) continue;
		const link = join(scope, entry.name);
		try {
			// Windows allows a junction without privileges. Other systems ignore the type.
			symlinkSync(join("../../packages", entry.name), link, "junction");
		} catch (error) {
			if (!existsSync(link)) throw error;
		}
	}
}
