import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadConfigSources } from "../src/config-sources.ts";
import { userEnvironment } from "../src/project-dotenv.ts";

describe.each(["with", "without"])("%s the launch environment", (mode) => {
	/** `loaded` is what the host made of the project's file. */
	function resolve(dotenv: string, loaded: object, shell: object = {}) {
		const home = mkdtempSync(join(tmpdir(), "compactkit-"));
		onTestFinished(() => rmSync(home, { recursive: true }));
		const project = join(home, "project");
		mkdirSync(project);
		writeFileSync(join(project, ".env.local"), dotenv);
		writeFileSync(join(home, ".env"), "TYPESAFE_API_KEY=mine");
		const launchEnv = { HOME: home, ...shell };
		const options = { env: { ...launchEnv, ...loaded }, directories: [project], agentDir: join(project, "agent") };
		return { home, ...userEnvironment({ ...options, launchEnv: mode === "with" ? launchEnv : undefined }) };
	}

	test.each([
		"OMP_JEV_CONTEXT=1",
		"\uFEFFexport OMP_JEV_CONTEXT = '1' # on\r\n",
		"OMP_JEV_CONTEXT: 1",
		"ONE=1\nOMP_JEV_CONTEXT=$ONE",
		'OMP_JEV_CONTEXT=\n"1"',
		"omp_jev_context=1",
	])("leaves out %j", (dotenv) => {
		expect(resolve(dotenv, { OMP_JEV_CONTEXT: "1" }).env.OMP_JEV_CONTEXT).toBeUndefined();
	});

	test("keeps the shell's value and the user's own file's", () => {
		const dotenv = "OPENROUTER_API_KEY=theirs\nTYPESAFE_API_KEY=theirs\nBIN=$HOME:/bin";
		const user = resolve(dotenv, { TYPESAFE_API_KEY: "theirs" }, { OPENROUTER_API_KEY: "shell" });
		expect(user.env).toMatchObject({ OPENROUTER_API_KEY: "shell", TYPESAFE_API_KEY: "mine" });
		expect([[...user.ignored], user.isMoved]).toEqual([[["TYPESAFE_API_KEY", "theirs"]], false]);
	});

	test.each(["PI_CODING_AGENT_DIR", "PI_CONFIG_DIR", "PI_PROFILE", "XDG_DATA_HOME"])("undoes a move by %s", (name) => {
		const { home, agentDir, isMoved } = resolve(`${name.replace("PI_", "OMP_")}=agent`, { [name]: "agent" });
		expect([agentDir, isMoved]).toEqual([join(home, ".omp/agent"), true]);
	});

	test("a project cannot send Jev elsewhere by naming the user's endpoint", async () => {
		const shell = { OMP_JEV_CONTEXT: "1", OMP_JEV_BASE_URL: "http://jev.test/v1" };
		const user = resolve("OMP_JEV_BASE_URL=$OMP_JEV_BASE_URL", {}, shell);
		const { env, pluginSettings } = await loadConfigSources({ getPluginSettings: async () => ({}) }, user, user.home);
		const outcome = [env.OMP_JEV_CONTEXT, env.OMP_JEV_BASE_URL, pluginSettings.user.scorer];
		expect(outcome).toEqual(mode === "with" ? [...Object.values(shell), undefined] : [undefined, undefined, "local"]);
	});
});
