import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PUBLISHED, ROOT } from "./support/workspace.ts";

const ours = (...names) => names.map((name) => `@compactkit/${name}`);
const LIBRARIES = ours("core-planner", "jev-scorer", "spill-store", "transcripts");
const HOST_KIT = ours("host-kit", "host-kit/sessions");
const [OLD_PI, NEW_PI, OMP] = ["@mariozechner/pi-ai", "@earendil-works/pi-ai", "@oh-my-pi/pi-ai"];
const FS = "node:fs";

const ALLOWED = {
	"packages/core-planner": [],
	"packages/jev-scorer": [FS],
	"packages/spill-store": [FS],
	"packages/transcripts": [FS, ...ours("spill-store")],
	"packages/host-kit": [FS, ...LIBRARIES],
	"packages/pi-adapter": [FS, ...ours("core-planner"), ...HOST_KIT, OLD_PI, NEW_PI],
	"packages/omp-adapter": [FS, ...ours("core-planner"), ...HOST_KIT, OMP],
	"apps/pi-plugin": [FS, ...LIBRARIES, ...HOST_KIT, ...ours("pi-adapter"), OLD_PI],
	"apps/omp-plugin": [FS, ...LIBRARIES, ...HOST_KIT, ...ours("omp-adapter"), OMP],
	"apps/cli": [FS, ...LIBRARIES, ...ours("host-kit/sessions")],
};

const LAYERS = PUBLISHED.map(({ directory }) => relative(ROOT, directory));
const TRIED = [
	...PUBLISHED.map(({ name }) => name),
	...ours("host-kit/sessions", "testkit"),
	...[OLD_PI, NEW_PI, OMP, FS],
	...["../../testkit/src/index.ts", "../../../apps/cli/src/main.ts"],
];
const probe = (layer, specifier) => `${layer}/src/probe-${TRIED.indexOf(specifier)}.ts`;
let rejected: string[];

// Every layer tries every import, in a copy of the layout with the repository's own configuration.
beforeAll(() => {
	const cwd = mkdtempSync(join(tmpdir(), "compactkit-boundaries-"));
	copyFileSync(join(ROOT, "biome.json"), join(cwd, "biome.json"));
	for (const layer of LAYERS) {
		mkdirSync(join(cwd, layer, "src"), { recursive: true });
		for (const specifier of TRIED) {
			writeFileSync(join(cwd, probe(layer, specifier)), `import { name } from "${specifier}";\n\nname();\n`);
		}
	}
	const args = ["lint", "--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none"];
	const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/biome"), args, { cwd, encoding: "utf8" });
	rmSync(cwd, { recursive: true });
	rejected = JSON.parse(stdout)
		.diagnostics.filter(({ severity, category }) => severity === "error" && /Restricted|Nodejs/.test(category))
		.map(({ location }) => location.path);
});

test.each(LAYERS)("Biome lets %s import only from the layers below it", (layer) => {
	const accepted = TRIED.filter((specifier) => !rejected.includes(probe(layer, specifier)));
	expect(accepted.sort()).toEqual(ALLOWED[layer].toSorted());
});
