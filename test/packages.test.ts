import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { afterAll, describe, expect, test } from "vitest";
import { rootManifest } from "../git-install/root-manifest.ts";
import { packAll } from "./support/packs.ts";
import { ROOT, readManifest } from "./support/workspace.ts";

const HOST_SCOPES = { "@compactkit/pi-plugin": "@mariozechner/", "@compactkit/omp-plugin": "@oh-my-pi/" };

const scratch = mkdtempSync(join(tmpdir(), "compactkit-packs-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(await packAll(scratch))("$name", ({ name, directory, manifest }) => {
	const read = (file) => readFileSync(join(directory, file), "utf8");
	const files = globSync("**/*", { cwd: directory });
	const code = files.filter((file) => /\.(c?js|d\.ts)$/.test(file));

	test("passes publint", async () => {
		const { messages, pkg } = await publint({ pkgDir: directory, pack: false, level: "warning" });
		expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
	});

	test("holds its build, licence and README, and no source or tests", () => {
		expect(files).toEqual(expect.arrayContaining(["dist", "LICENSE", "README.md"]));
		expect(files.filter((file) => /^(src|test)\b|(?<!\.d)\.ts$|\.test\./.test(file))).toEqual([]);
		expect(read("package.json")).not.toContain("workspace:");
	});

	test("imports only its own files, Node's modules and what it declares", () => {
		const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
		const isThere = (file, specifier) =>
			specifier.startsWith(".")
				? existsSync(
						join(directory, dirname(file), file.endsWith(".ts") ? specifier.replace(/js$/, "d.ts") : specifier),
					)
				: isBuiltin(specifier) ||
					specifier.startsWith("node:") ||
					declared.some((each) => `${specifier}/`.startsWith(`${each}/`));
		const strays = code.flatMap((file) => importsOf(file, read(file)).filter((specifier) => !isThere(file, specifier)));
		expect(strays).toEqual([]);
	});

	if (!HOST_SCOPES[name]) return;

	test("declares nothing but its own host, as optional peers", () => {
		expect(manifest.dependencies).toBeUndefined();
		for (const peer of Object.keys(manifest.peerDependencies)) {
			expect(peer).toContain(HOST_SCOPES[name]);
			expect(manifest.peerDependenciesMeta[peer]).toEqual({ optional: true });
		}
	});

	test("carries the licence of each package that it bundles", () => {
		const notices = read("dist/THIRD-PARTY-NOTICES.txt");
		for (const dependency of Object.keys(readManifest(ROOT).dependencies)) {
			expect(notices).toMatch(new RegExp(`===== ${dependency} \\S+ =====\\n\\n[^=]{400}`));
		}
	});
});

/** Static and dynamic imports, and the calls that esbuild leaves for a `require` that it did not bundle. */
function importsOf(file, text) {
	const found = [];
	const visit = (node) => {
		const isLoad = ts.isCallExpression(node) && /^(import|(__)?require)$/.test(node.expression.getText(source));
		const specifier = isLoad ? node.arguments[0] : (node.moduleSpecifier ?? node.argument?.literal);
		if (specifier && ts.isStringLiteral(specifier)) found.push(specifier.text);
		ts.forEachChild(node, visit);
	};
	const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
	visit(source);
	return found;
}

describe("the root manifest", () => {
	const root = readManifest(ROOT);

	test("is in step with the packages, as `pnpm sync` leaves it", () => {
		expect(root).toEqual(rootManifest());
	});

	test("runs turbo only with its telemetry off", () => {
		const commands = Object.values(root.scripts).flatMap((script) => script.split(" && "));
		for (const command of commands.filter((each) => each.includes("turbo"))) {
			expect(command).toMatch(/^TURBO_TELEMETRY_DISABLED=1 turbo /);
		}
	});
});
