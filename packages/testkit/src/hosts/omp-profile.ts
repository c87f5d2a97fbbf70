import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type HostProfile, packageDir } from "./host-profile.ts";

const OFF = { enabled: false };

/** OMP has no offline switch: it refreshes or probes every built-in provider that is not disabled by name. */
function builtInProviders(ompDir: string): string[] {
	const read = (path: string): string => readFileSync(join(ompDir, "../pi-catalog/src", path), "utf8");
	const withRules = Object.keys(JSON.parse(read("compat/rules.json")).providers);
	const outsideRules = ["llama.cpp", "minimax-cn"];
	return [...withRules, ...outsideRules];
}

export function ompProfile(): HostProfile {
	const ompDir = packageDir("@oh-my-pi/pi-coding-agent");
	const bunDir = dirname(createRequire(import.meta.url).resolve("bun/package.json"));
	return {
		executable: join(bunDir, "bin/bun.exe"),
		entry: join(ompDir, "dist/cli.js"),
		agentDir: ".omp/agent",
		modelsFile: "models.yml",
		settingsFile: "config.yml",
		// Without it OMP shapes Anthropic requests as for a subscription login, and renames the tools.
		providerFields: { auth: "apiKey" },
		settings: ({ appendOnly }) => ({
			disabledProviders: builtInProviders(ompDir),
			startup: { checkUpdate: false, setupWizard: false },
			marketplace: { autoUpdate: "off" },
			dev: { autoqa: false },
			power: { sleepPrevention: "off" },
			provider: { appendOnlyContext: appendOnly ? "on" : "off" },
			retry: OFF,
			// These would talk back to a script, which cannot change course.
			todo: { reminders: false },
			model: { loopGuard: OFF, toolCallLoopGuard: OFF },
			features: { unexpectedStopDetection: "none" },
		}),
		env: { OTEL_SDK_DISABLED: "true" },
		args: ["--no-title", "--no-lsp"],
		noBuiltInToolsFlag: "--no-tools",
		resumeFlag: "--resume",
		installArgs: ["plugin", "install"],
		rpc: { fork: "branch", forkPoints: "get_branch_messages" },
		acknowledgesCommandsEarly: true,
		endsRun: ({ type, isTerminal }) => type === "prompt_result" || (type === "agent_end" && isTerminal !== false),
	};
}
