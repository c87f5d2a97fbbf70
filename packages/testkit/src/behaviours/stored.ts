// What a host and its plugin have stored.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Host, SessionEntry } from "../hosts/host.ts";

export const PLAN_ENTRY = "better-compact-plan";

const planSchema = z.looseObject({ reason: z.string() });
const oursSchema = z.object({ details: z.object({ compactkit: z.number() }) });

export function isPlan({ customType, data }: SessionEntry): boolean {
	return customType === PLAN_ENTRY && planSchema.safeParse(data).success;
}

export async function plansOf(host: Host): Promise<z.infer<typeof planSchema>[]> {
	return (await host.entries()).filter(isPlan).map(({ data }) => planSchema.parse(data));
}

/** Who made each compaction on the branch. */
export async function compactionsOf(host: Host): Promise<("plugin" | "host")[]> {
	const entries = (await host.entries()).filter(({ type }) => type === "compaction");
	return entries.map((entry) => (oursSchema.safeParse(entry).success ? "plugin" : "host"));
}

export function filesIn(directory: string): string[] {
	if (!existsSync(directory)) return [];
	const found = readdirSync(directory, { recursive: true, withFileTypes: true });
	return found.flatMap((each) => (each.isFile() ? join(each.parentPath, each.name) : [])).sort();
}

/** The spill files and transcripts anywhere in the host's HOME. */
export function cutFiles({ sandbox }: Host): string[] {
	return filesIn(sandbox.home).filter((path) => /\/better-compact\/[^/]+\/[^/]+$/.test(path));
}

/** The spill files and transcripts whose whole path stands in a text. */
export function pathsIn(text: string): string[] {
	return [...new Set(text.match(/\/\S+\/better-compact\/\S+?\.(txt|md)\b/g))];
}

export function readAll(paths: string[]): string {
	return paths.map((path) => readFileSync(path, "utf8")).join("\n");
}

/** The plugin's own log on pi, and the host's on OMP. */
export function logOf({ sandbox }: Host): string {
	return readAll(filesIn(sandbox.home).filter((path) => /\/better-compact\/log$|\/logs\/.*\.log$/.test(path)));
}
