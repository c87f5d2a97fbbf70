import { join } from "node:path";
import { generateScript, Host, type HostOptions } from "@compactkit/testkit";
import { expect } from "vitest";

export const PACKAGE = join(import.meta.dirname, "..");
export const ENTRY = join(PACKAGE, "dist/index.js");
export const NAME = "@compactkit/omp-plugin";

/** Between the trigger of `max` and OMP's own threshold. */
export const history = generateScript({ steps: 66 });

export function options(changes: Partial<HostOptions> = {}): HostOptions {
	return { host: "omp", window: 64_000, extensions: [ENTRY], ...changes };
}

export function launch(changes: Partial<HostOptions> = {}) {
	return Host.launch(options({ config: { preset: "max", summaryEffort: "off" }, ...changes }));
}

export function fixture(name: string) {
	return join(import.meta.dirname, "fixtures", name);
}

export async function passes(host: Host) {
	return (await host.entries()).filter((entry) => entry.customType === "better-compact-plan" && entry.data.reason);
}

export async function compactions(host: Host) {
	const entries = (await host.entries()).filter(({ type }) => type === "compaction");
	return entries.map((entry) => (entry.details?.compactkit ? "ours" : "native"));
}

export function expectNoFaults(host: Host) {
	expect([...host.server.problems, ...host.seen.extensionErrors]).toEqual([]);
}
