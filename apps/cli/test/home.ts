import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const MAIN = join(import.meta.dirname, "../src/main.ts");

/** A scratch home directory in which the CLI runs. */
export class Home {
	path = mkdtempSync(join(tmpdir(), "compactkit-cli-"));

	write(name, content, daysOld = 0) {
		const path = join(this.path, name);
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, content);
		const time = new Date(Date.now() - daysOld * 86_400_000);
		utimesSync(path, time, time);
		return path;
	}

	spawn(command, args, env = {}) {
		const options = { cwd: this.path, env: { PATH: process.env.PATH, HOME: this.path, ...env }, maxBuffer: 1e8 };
		return spawnSync(command, args, { ...options, encoding: "utf8" });
	}

	run(args, env = {}) {
		return this.spawn(process.execPath, [MAIN, ...args], env);
	}

	[Symbol.dispose]() {
		rmSync(this.path, { recursive: true });
	}
}
