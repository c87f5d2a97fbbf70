import type { Protocol } from "../protocol.ts";
import type { Script } from "../script/script.ts";
import type { ModelServerOptions } from "../server/model-server.ts";
import type { ModelRules } from "../server/provider.ts";

export const HOSTS = ["pi-0.73", "pi-1", "omp"] as const;
export type HostName = (typeof HOSTS)[number];

export interface ModelOptions extends ModelRules {
	/** Default `anthropic-messages`. */
	protocol?: Protocol;
	/** The model's id. Default `scripted`. OMP picks its tokenizer and reasoning rules by it. */
	model?: string;
	/** More fields for the model's entry in the host's models file, such as `compat` or `maxTokens`. */
	modelFields?: Record<string, unknown>;
}

export interface HostOptions extends ModelOptions, Pick<ModelServerOptions, "onSideCall"> {
	host: HostName;
	/** Models to switch to. What they leave out is as in the first. */
	otherModels?: (ModelOptions & { model: string })[];
	/** Entry files, each passed with `-e`. */
	extensions?: string[];
	/** Packages to install with the host's own command before it starts. */
	install?: string[];
	/** `better-compact.json` in the agent directory. A string is written as it is. */
	config?: object | string;
	/** Laid over the top-level keys of the host's settings file. */
	settings?: Record<string, unknown>;
	env?: Record<string, string>;
	/** More command-line arguments. */
	args?: string[];
	/** The project's files, by relative path. */
	files?: Record<string, string>;
	/** History to resume, as a script or a session file's text; `false` for `--no-session`. Default: a new session. */
	session?: Pick<Script, "turns"> | string | false;
	/** The tools that return scripted results, or `real` for the host's own. Default: those of generated scripts. */
	tools?: string[] | "real";
	/** OMP's append-only mode. Default off, as with most hosted providers. */
	appendOnly?: boolean;
}
