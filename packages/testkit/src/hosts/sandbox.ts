import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { toSessionFile } from "../script/to-session-file.ts";
import { ModelServer } from "../server/model-server.ts";
import type { HelperSettings } from "./helper-extension.ts";
import type { HostOptions } from "./host-options.ts";
import type { HostProfile } from "./host-profile.ts";
import { type ListedModel, listModels, modelsFile } from "./models-file.ts";
import { ompProfile } from "./omp-profile.ts";
import { piProfile } from "./pi-profile.ts";

const SCRIPTED_TOOLS = ["read", "edit", "write", "bash", "task"];

export interface Exit {
	code: number | null;
	stdout: string;
	stderr: string;
}

/** What may change from one launch to the next on the same HOME. */
export type LaunchOptions = Pick<
	HostOptions,
	"extensions" | "config" | "settings" | "env" | "args" | "tools" | "appendOnly"
>;

/** A scratch HOME and project for one host, with a model server of its own. */
export class Sandbox {
	readonly home = realpathSync(mkdtempSync(join(tmpdir(), "compactkit-")));
	readonly cwd = join(this.home, "project");
	readonly agentDir: string;
	readonly profile: HostProfile;
	readonly server: ModelServer;
	readonly models: ListedModel[];
	/** What the next launch resumes. */
	sessionFile: string | undefined;
	/** The model of the next launch, as `provider/id`. */
	model: string;
	#options: HostOptions;
	readonly #timeZone = zoneWhereTheDayBegins();
	readonly #children = new Set<ChildProcessWithoutNullStreams>();

	private constructor(options: HostOptions, models: [ListedModel, ...ListedModel[]], server: ModelServer) {
		const { host, session, files = {} } = options;
		const [{ provider, model, protocol }] = models;
		this.#options = options;
		this.server = server;
		this.models = models;
		this.model = `${provider}/${model}`;
		this.profile = host === "omp" ? ompProfile() : piProfile(host);
		this.agentDir = join(this.home, this.profile.agentDir);
		mkdirSync(this.cwd);
		// OMP's plugin manager runs `bun` from the PATH.
		mkdirSync(join(this.home, "bin"));
		symlinkSync(this.profile.executable, join(this.home, "bin", basename(this.profile.executable, ".exe")));
		for (const [path, content] of Object.entries(files)) write(join(this.cwd, path), content);
		write(join(this.agentDir, this.profile.modelsFile), modelsFile(models, server, this.profile));
		this.configure({ ...options, settings: options.settings ?? {} });
		if (!session) return;
		this.sessionFile = join(this.home, "sessions/resumed.jsonl");
		const rendering = { cwd: this.cwd, protocol, model };
		write(this.sessionFile, typeof session === "string" ? session : toSessionFile(session, rendering));
	}

	static async create(options: HostOptions): Promise<Sandbox> {
		const models = listModels(options);
		const rules = Object.fromEntries(models.map((listed) => [listed.model, listed]));
		const sandbox = new Sandbox(
			options,
			models,
			await ModelServer.start({ models: rules, onSideCall: options.onSideCall }),
		);
		for (const source of options.install ?? []) {
			const { code, stdout, stderr } = await sandbox.cli(...sandbox.profile.installArgs, source);
			if (code === 0) continue;
			await sandbox.close();
			throw new Error(`Could not install ${source}\n${stdout}${stderr}`);
		}
		return sandbox;
	}

	/** Changes the next launch. It rewrites only the files whose options are given, so the host's own edits stay. */
	configure(changes: LaunchOptions): void {
		this.#options = { ...this.#options, ...changes };
		if (changes.config !== undefined) write(join(this.agentDir, "better-compact.json"), changes.config);
		if (!changes.settings && changes.appendOnly === undefined) return;
		write(join(this.agentDir, this.profile.settingsFile), {
			...this.profile.settings(this.#options),
			extensions: [join(import.meta.dirname, "helper-extension.ts")],
			...this.#options.settings,
		});
	}

	/** The command that starts a session, for a terminal of your own. */
	commandLine(...modeArgs: string[]): { executable: string; args: string[]; cwd: string; env: Record<string, string> } {
		const { extensions = [], session, tools, args = [] } = this.#options;
		const { profile, sessionFile } = this;
		return this.#command([
			...profile.args,
			...["--model", this.model, "--thinking", "low"],
			...(tools === "real" ? [] : [profile.noBuiltInToolsFlag]),
			...(session === false ? ["--no-session"] : []),
			...(sessionFile ? [profile.resumeFlag, sessionFile] : []),
			...extensions.flatMap((entry) => ["-e", entry]),
			...args,
			...modeArgs,
		]);
	}

	spawnRpc(): ChildProcessWithoutNullStreams {
		return this.#spawn(this.commandLine("--mode", "rpc"));
	}

	/** Runs prompts and slash commands in print mode. The model answers from `server.queue`. */
	print(...inputs: string[]): Promise<Exit> {
		return runToExit(this.#spawn(this.commandLine("-p", ...inputs)));
	}

	/** Runs a subcommand of the host, such as `plugin doctor`. */
	cli(...args: string[]): Promise<Exit> {
		return runToExit(this.#spawn(this.#command(args)));
	}

	/** Kills what still runs, closes the server and deletes the HOME. */
	async close(): Promise<void> {
		await Promise.all([...this.#children].map((child) => child.kill("SIGKILL") && once(child, "exit")));
		await this.server.close();
		rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
	}

	[Symbol.asyncDispose](): Promise<void> {
		return this.close();
	}

	#command(args: string[]): ReturnType<Sandbox["commandLine"]> {
		const { tools = SCRIPTED_TOOLS } = this.#options;
		const helper: HelperSettings = {
			serverOrigin: this.server.origin,
			tools: tools === "real" ? [] : tools,
			clockOffsetMs: this.server.clockOffsetMs,
		};
		const env = {
			PATH: [join(this.home, "bin"), process.env.PATH].join(delimiter),
			HOME: this.home,
			TERM: "dumb",
			TZ: this.#timeZone,
			TESTKIT_HELPER: JSON.stringify(helper),
			...this.profile.env,
			...this.#options.env,
		};
		return { executable: this.profile.executable, args: [this.profile.entry, ...args], cwd: this.cwd, env };
	}

	#spawn({ executable, args, cwd, env }: ReturnType<Sandbox["commandLine"]>): ChildProcessWithoutNullStreams {
		const child = spawn(executable, args, { cwd, env });
		this.#children.add(child);
		return child.on("exit", () => this.#children.delete(child));
	}
}

function write(path: string, content: string | object): void {
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
}

async function runToExit(child: ChildProcessWithoutNullStreams): Promise<Exit> {
	child.stdin.end();
	const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
	return { code: child.exitCode, stdout, stderr };
}

/** Hosts put the date in their prompts, so a midnight within a test would change the prefix. */
function zoneWhereTheDayBegins(): string {
	const hour = new Date().getUTCHours();
	return hour <= 12 ? `Etc/GMT+${hour}` : `Etc/GMT-${24 - hour}`;
}
