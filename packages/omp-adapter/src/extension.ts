import {
	type Config,
	claimSession,
	createCommands,
	hasRecallTool,
	isRecallTaken,
	loadConfig,
	Plugin,
	WARNINGS,
} from "@compactkit/host-kit";
import { createHostCodec, OMP_DIALECT } from "@compactkit/host-kit/sessions";
import type { ExtensionAPI, ExtensionContext } from "@oh-my-pi/pi-coding-agent";
import { compactNow } from "./compact-now.ts";
import { supplyCompaction } from "./compaction.ts";
import { dotenvWarnings, loadConfigSources } from "./config-sources.ts";
import { Contexts, type OmpContext } from "./context.ts";
import { markEdited } from "./edited-messages.ts";
import { isSwitchedOff } from "./host-setting.ts";
import { hasOldPlugin } from "./old-plugins.ts";
import type { OmpMessage, OmpModules } from "./omp-types.ts";
import { readLaunchEnv, type UserEnvironment, userEnvironment } from "./project-dotenv.ts";
import { pruneRequests } from "./pruning.ts";
import { registerRecall } from "./recall-tool.ts";
import { passOnTodoEdits } from "./todo-edits.ts";

/** The only state that subagents share. `.env` files are loaded once, and the directory may change afterwards. */
let userOfProcess: UserEnvironment | undefined;

function isPlain({ automatic, ompCompactionOwner }: Config): boolean {
	return !automatic && ompCompactionOwner === "omp";
}

/** Sets the plugin up for one agent. OMP calls the factory again for each subagent, but not for a fork or a resume. */
export async function activate(omp: ExtensionAPI, modules: OmpModules): Promise<void> {
	userOfProcess ??= userEnvironment({
		env: process.env,
		launchEnv: readLaunchEnv(),
		directories: [process.cwd(), process.env.PWD ?? "."],
		agentDir: omp.pi.getAgentDir(),
	});
	const user = userOfProcess;
	const contexts = new Contexts(omp, modules, user);
	const plugin = new Plugin<OmpMessage>({
		name: "omp",
		agentDir: user.agentDir,
		codec: createHostCodec({ ...OMP_DIALECT, onEdit: markEdited }),
		// Without it `read` cuts long lines, and may give an outline of code.
		readSuffix: ":raw",
		log: (level, message) => omp.logger[level === "warning" ? "warn" : level](message, { plugin: "compactkit" }),
		appendEntry: (customType, data) => omp.appendEntry(customType, data),
		hasRecallTool: () => hasRecallTool(omp),
	});

	const release = claimSession(omp.events);
	if (!release) {
		omp.on("session_start", (_event, ctx) => plugin.warn(contexts.of(ctx), WARNINGS.doubleLoad));
		return;
	}

	// A handler cannot be taken back, and its mere presence changes what OMP does. So each waits until it is wanted.
	let isPruning = false;
	const pruneIfWanted = (context: OmpContext): void => {
		if (isPruning || !plugin.config(context).config.automatic) return;
		isPruning = true;
		pruneRequests(omp, plugin, contexts);
	};

	const commands = createCommands(plugin);
	for (const { name, run, ...command } of commands) {
		omp.registerCommand(name, {
			...command,
			handler: async (argument, ctx) => {
				const context = contexts.of(ctx);
				await (name === "better-compact" ? compactNow(plugin, ctx, argument) : run(argument, context));
				pruneIfWanted(context);
			},
		});
	}

	const cwd = process.cwd();
	const { config } = loadConfig({ agentDir: user.agentDir, cwd, ...(await loadConfigSources(modules, user, cwd)) });
	if (!isPlain(config)) registerRecall(omp, plugin, contexts);

	const reload = async ({ cwd, sessionManager }: ExtensionContext): Promise<void> => {
		contexts.sources = await loadConfigSources(modules, user, cwd);
		contexts.sentResults.load(sessionManager.getEntries());
		plugin.reset();
	};

	let isStarted = false;
	omp.on("session_start", async (_event, ctx) => {
		await reload(ctx);
		if (isStarted) return;
		isStarted = true;
		const context = contexts.of(ctx);
		const { config } = plugin.config(context);
		for (const warning of dotenvWarnings(user)) plugin.warn(context, warning);
		if (isPlain(config)) return;
		pruneIfWanted(context);
		if (config.ompCompactionOwner === "better-compact") supplyCompaction(omp, modules, plugin, contexts);
		passOnTodoEdits(omp);
		if (isRecallTaken(omp)) plugin.warn(context, WARNINGS.recallTaken);
		if (isSwitchedOff(omp, "compaction.enabled")) plugin.warn(context, WARNINGS.compactionOff);
		if (await hasOldPlugin(omp, modules, commands, ctx.cwd)) plugin.warn(context, WARNINGS.oldPlugin);
	});
	omp.on("session_switch", (_event, ctx) => reload(ctx));
	omp.on("session_branch", (_event, ctx) => reload(ctx));
	omp.on("session_tree", () => plugin.reset());
	omp.on("session_shutdown", () => {
		plugin.reset();
		release();
	});
}
