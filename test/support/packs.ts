import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED, ROOT, readManifest, run } from "./workspace.ts";

/** Packs the built packages as a release would, and unpacks each beside its tarball. */
export async function packAll(destination) {
	const filters = PUBLISHED.flatMap(({ name }) => ["--filter", name]);
	await run("pnpm", [...filters, "pack", "--pack-destination", destination], { cwd: ROOT });
	return Promise.all(
		PUBLISHED.map(async ({ name, version }) => {
			const directory = join(destination, `${name.slice(1).replace("/", "-")}-${version}`);
			const tarball = `${directory}.tgz`;
			mkdirSync(directory);
			await run("tar", ["-xzf", tarball, "-C", directory, "--strip-components=1"]);
			return { name, tarball, directory, manifest: readManifest(directory) };
		}),
	);
}
