import { isDeepStrictEqual } from "node:util";
import type { HostContext } from "@compactkit/host-kit";
import type { OmpMessage, OmpModules } from "./omp-types.ts";
import type { UserEnvironment } from "./project-dotenv.ts";

export type ConfigSources = ReturnType<HostContext<OmpMessage>["configSources"]>;

const PLUGIN_NAME = "@compactkit/omp-plugin";

export async function loadConfigSources(
	{ getPluginSettings }: Pick<OmpModules, "getPluginSettings">,
	{ env, agentDir, isMoved, isJevInDoubt }: UserEnvironment,
	cwd: string,
): Promise<ConfigSources> {
	// OMP gives the user's settings only with a directory's overrides laid over them, and this directory has none.
	const user = isMoved ? {} : await getPluginSettings(PLUGIN_NAME, agentDir);
	const merged = Object.entries(await getPluginSettings(PLUGIN_NAME, cwd));
	const project = Object.fromEntries(merged.filter(([key, value]) => !isDeepStrictEqual(value, user[key])));
	if (!isJevInDoubt) return { env, pluginSettings: { user, project } };
	return {
		env: { ...env, OMP_JEV_CONTEXT: undefined },
		pluginSettings: { user: { ...user, scorer: "local" }, project },
	};
}

/** What the user should hear of the project's `.env` files. */
export function dotenvWarnings({ agentDir, ignored, isMoved, isJevInDoubt }: UserEnvironment): string[] {
	const names = [...ignored.keys()].filter((name) => name.startsWith("OMP_JEV_")).join(", ");
	const outcome = isJevInDoubt ? "Jev stays off here" : "that is ignored";
	return [
		names ? `This project's .env sets ${names}. A repository cannot configure Jev, so ${outcome}.` : [],
		isMoved ? `This project's .env moves OMP's directories. Settings are still read from ${agentDir}.` : [],
	].flat();
}
