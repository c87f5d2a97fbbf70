// Where the hosts keep their files, by the variables that they read themselves.
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { type LoadedConfig, loadConfig } from "@compactkit/host-kit/config";
import type { SessionFile } from "@compactkit/host-kit/sessions";

export interface Place {
	agentDir: string;
	sessionsDir: string;
}

function expand(path: string): string {
	return resolve(path.replace(/^~(?=$|[/\\])/, homedir));
}

function piPlace(): Place {
	const { PI_CODING_AGENT_DIR, PI_CODING_AGENT_SESSION_DIR } = process.env;
	const agentDir = expand(PI_CODING_AGENT_DIR || "~/.pi/agent");
	return { agentDir, sessionsDir: expand(PI_CODING_AGENT_SESSION_DIR || join(agentDir, "sessions")) };
}

function ompPlace(): Place {
	const { PI_CODING_AGENT_DIR, PI_CONFIG_DIR, XDG_DATA_HOME } = process.env;
	const agentDir = expand(PI_CODING_AGENT_DIR || join(homedir(), PI_CONFIG_DIR || ".omp", "agent"));
	const moved = !PI_CODING_AGENT_DIR && XDG_DATA_HOME && join(XDG_DATA_HOME, "omp");
	return { agentDir, sessionsDir: join(moved && existsSync(moved) ? moved : agentDir, "sessions") };
}

export function places(): Record<SessionFile["host"], Place> {
	return { pi: piPlace(), omp: ompPlace() };
}

export function configIn(agentDir: string): LoadedConfig {
	return loadConfig({ agentDir, cwd: process.cwd(), env: process.env });
}

/** The folder and those below it, down to `depth`. No symlink is followed. */
export async function foldersIn(folder: string, depth: number): Promise<string[]> {
	if (!existsSync(folder)) return [];
	const children = depth > 0 ? await readdir(folder, { withFileTypes: true }) : [];
	const below = children
		.filter((child) => child.isDirectory())
		.map(({ name }) => foldersIn(join(folder, name), depth - 1));
	return [folder, ...(await Promise.all(below)).flat()];
}

export function sessionsDirs(): string[] {
	return [...new Set(Object.values(places()).map(({ sessionsDir }) => sessionsDir))];
}

/** Both hosts' session files, newest first. Those of OMP's subagents lie a level deeper, and are left out. */
export async function findSessions(): Promise<string[]> {
	const folders = await Promise.all(sessionsDirs().map((folder) => foldersIn(folder, 1)));
	const found: Array<{ path: string; mtimeMs: number }> = [];
	for (const folder of folders.flat()) {
		for (const file of await readdir(folder, { withFileTypes: true })) {
			const path = join(folder, file.name);
			if (file.isFile() && path.endsWith(".jsonl")) found.push({ path, mtimeMs: (await stat(path)).mtimeMs });
		}
	}
	return found.sort((a, b) => b.mtimeMs - a.mtimeMs).map(({ path }) => path);
}
