import { RECALL_TOOL } from "@compactkit/core-planner";
import { claimSession, createCommands, isRecallTaken, Plugin, WARNINGS } from "@compactkit/host-kit";
import { createHostCodec, OMP_DIALECT } from "@compactkit/host-kit/sessions";
import type { ExtensionAPI, ExtensionContext } from "@oh-my-pi/pi-coding-agent";
import { supplyCompaction } from "./compaction.ts";
import { dotenvWarnings, loadConfigSources } from "./config-sources.ts";
import { Contexts } from "./context.ts";
import { markEdited } from "./edited-messages.ts";
import { isSwitchedOff } from "./host-setting.ts";
import type { OmpMessage, OmpModules } from "./omp-types.ts";
import { readLaunchEnv, type UserEnvironment, userEnvironment } from "./project-dotenv.ts";
import { pruneRequests } from "./pruning.ts";
import { passOnTodoEdits } from "./todo-edits.ts";

/** The only state that subagents share. `.env` files are loaded once, and the directory may change afterwards. */
let userOfProcess: UserEnvironment | undefined;

/** Sets the plugin up for one agent. OMP calls the factory again for each subagent, but not for a fork or a resume. */
export function activate(omp: ExtensionAPI, modules: OmpModules): void {
	userOfProcess ??= userEnvironment({
		env: process.env,
		launchEnv: readLaunchEnv(),
		directories: [process.cwd(), process.env.PWD ?? "."],
		agentDir: omp.pi.getAgentDir(),
	});
	const user = userOfProcess;
	const contexts = new Contexts(omp, modules, user);
	let ownsRecall = false;
	const plugin = new Plugin<OmpMessage>({
		name: "omp",
		agentDir: user.agentDir,
		codec: createHostCodec({ ...OMP_DIALECT, onEdit: markEdited }),
		// Without it `read` cuts long lines, and may give an outline of code.
		readSuffix: ":raw",
		log: (level, message) => omp.logger[level === "warning" ? "warn" : level](message, { plugin: "compactkit" }),
		appendEntry: (customType, data) => omp.appendEntry(customType, data),
		hasRecallTool: () => ownsRecall && omp.getActiveTools().includes(RECALL_TOOL.name),
	});

	const release = claimSession(omp.events);
	if (!release) {
		omp.on("session_start", (_event, ctx) => plugin.warn(contexts.of(ctx), WARNINGS.doubleLoad));
		return;
	}

	for (const { name, run, ...command } of createCommands(plugin)) {
		omp.registerCommand(name, {
			...command,
			handler: (argument, ctx) =>
				name === "better-compact" ? ctx.compact(argument.trim() || undefined) : run(argument, contexts.of(ctx)),
		});
	}

	const reload = async (ctx: ExtensionContext): Promise<void> => {
		plugin.reset();
		contexts.sources = await loadConfigSources(modules, user, ctx.cwd);
	};

	// A handler cannot be taken back, and its mere presence changes what OMP does. So the config picks them, once.
	let isStarted = false;
	omp.on("session_start", async (_event, ctx) => {
		await reload(ctx);
		if (isStarted) return;
		isStarted = true;
		const context = contexts.of(ctx);
		const warn = (message: string): void => plugin.warn(context, message);
		const { automatic, ompCompactionOwner } = plugin.config(context).config;
		dotenvWarnings(user).forEach(warn);
		if (!automatic && ompCompactionOwner === "omp") return;
		if (automatic) pruneRequests(omp, plugin, contexts);
		if (ompCompactionOwner === "better-compact") supplyCompaction(omp, modules, plugin, contexts);
		passOnTodoEdits(omp);
		if (isSwitchedOff(omp, "compaction.enabled")) warn(WARNINGS.compactionOff);
		// OMP's memory backends have a tool of this name, which ours would replace.
		if (isRecallTaken(omp)) return warn(WARNINGS.recallTaken);
		ownsRecall = true;
		omp.registerTool({
			...RECALL_TOOL,
			label: "Recall",
			loadMode: "essential",
			approval: "read",
			execute: (_id, input, _signal, _onUpdate, toolCtx) => plugin.recall(contexts.of(toolCtx), input),
		});
	});
	omp.on("session_switch", (_event, ctx) => reload(ctx));
	omp.on("session_branch", () => plugin.reset());
	omp.on("session_tree", () => plugin.reset());
	omp.on("session_shutdown", () => {
		plugin.reset();
		release();
	});
}
