// Bun and OMP load a project's `.env` files into the environment before any plugin runs. Taken as it is, the
// environment would let a cloned repository turn Jev on, choose where it sends, or bring its own agent directory.
import { readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";

type Environment = Record<string, string | undefined>;

const FILES = ["", ".development", ".production", ".test"].flatMap((mode) => [`.env${mode}`, `.env${mode}.local`]);
/** Looser than Bun's grammar and OMP's, so that it misses no assignment of either. */
const ASSIGNMENT = /(?<![\w${])(\w+)(?=\s*[=:](.*))/g;
const MOVES_DIRECTORIES = /^(HOME|USERPROFILE|XDG_(DATA|STATE)_HOME|(PI|OMP)_(CODING_AGENT_DIR|CONFIG_DIR|PROFILE))$/;

export interface DotenvOptions {
	env: Environment;
	/** The environment that the process was started with, where the system keeps it. */
	launchEnv: Environment | undefined;
	/** Where the process may have been started. */
	directories: readonly string[];
	/** OMP's own idea of it. */
	agentDir: string;
}

export interface UserEnvironment {
	env: Environment;
	/** The user's own agent directory. It differs from OMP's if the project moved that. */
	agentDir: string;
	/** The variables that were left out, with their values. */
	ignored: Map<string, string>;
	/** Whether OMP's directories, and so its plugin settings and logins, may be the project's. */
	isMoved: boolean;
	/** Whether a variable that limits Jev was left out, though it may have been the user's own. */
	isJevInDoubt: boolean;
}

function textOf(path: string): string {
	try {
		return readFileSync(path, "utf8");
	} catch {
		// What cannot be read was not loaded either.
		return "";
	}
}

export function readLaunchEnv(): Environment | undefined {
	const pairs = textOf("/proc/self/environ").matchAll(/([^\0=]+)=([^\0]*)/g);
	const env = Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
	return Object.keys(env).length > 0 ? env : undefined;
}

/** The environment without what a project's files put there. */
export function userEnvironment(options: DotenvOptions): UserEnvironment {
	const { env, launchEnv } = options;
	const ignored = setByProject(options);
	const inherited = launchEnv ?? Object.fromEntries(Object.entries(env).filter(([name]) => !ignored.has(name)));
	const home = inherited.HOME || inherited.USERPROFILE || userInfo().homedir;
	const root = join(home, inherited.PI_CONFIG_DIR || ".omp");
	const dotenvIn = (directory: string): Environment => parseEnv(textOf(join(directory, ".env")));

	const shared = { ...dotenvIn(home), ...dotenvIn(root), ...inherited };
	const isMoved = [...ignored].some(([name, value]) => MOVES_DIRECTORIES.test(name) && shared[name] !== value);
	const agentDir = isMoved ? resolve(shared.PI_CODING_AGENT_DIR || join(root, "agent")) : options.agentDir;
	const own: Environment = { ...shared, ...dotenvIn(agentDir), ...inherited, HOME: home };
	for (const [name, value] of ignored) if (own[name] === value) ignored.delete(name);
	const isJevInDoubt = !launchEnv && [...ignored.keys()].some((name) => name.startsWith("OMP_JEV_"));
	return { env: own, agentDir, ignored, isMoved, isJevInDoubt };
}

function setByProject({ env, launchEnv, directories }: DotenvOptions): Map<string, string> {
	const texts = [...new Set(directories)].flatMap((directory) => FILES.map((file) => textOf(join(directory, file))));
	const found = new Map<string, string>();
	for (const [, written = "", rest = ""] of texts.join("\n").matchAll(ASSIGNMENT)) {
		// Windows ignores the case of names, and OMP copies each `OMP_` variable to `PI_`.
		const upper = written.toUpperCase();
		for (const name of [upper, upper.replace(/^OMP_/, "PI_")]) {
			const value = env[name];
			if (value && (launchEnv ? launchEnv[name] !== value : mayYield(rest, value))) found.set(name, value);
		}
	}
	return found;
}

/** A file never replaces a value that the shell has set. So a plain value other than the one in force was not loaded. */
function mayYield(rightHandSide: string, value: string): boolean {
	const plain = /^\s*(["']?)([\w.:/@+-]+)\1\s*$/.exec(rightHandSide)?.[2];
	return plain === undefined || plain === value;
}
