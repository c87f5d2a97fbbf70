import { tmpdir } from "node:os";
import { join } from "node:path";
import { type HostProfile, packageDir } from "./host-profile.ts";

export function piProfile(host: "pi-0.73" | "pi-1"): HostProfile {
	const isOld = host === "pi-0.73";
	return {
		executable: process.execPath,
		entry: isOld
			? join(packageDir("@mariozechner/pi-coding-agent"), "dist/cli.js")
			: join(packageDir("@earendil-works/pi-coding-agent"), "dist/bundle/cli.js"),
		agentDir: ".pi/agent",
		modelsFile: "models.json",
		settingsFile: "settings.json",
		providerFields: {},
		settings: () => ({ retry: { enabled: false }, cacheWarming: "off" }),
		env: { PI_OFFLINE: "1", PI_TELEMETRY: "0", NODE_COMPILE_CACHE: join(tmpdir(), "compactkit-compile-cache") },
		args: [],
		noBuiltInToolsFlag: "--no-builtin-tools",
		resumeFlag: "--session",
		installArgs: ["install"],
		rpc: { fork: "fork", forkPoints: "get_fork_messages" },
		acknowledgesCommandsEarly: false,
		endsRun: ({ type }) => type === (isOld ? "agent_end" : "agent_settled"),
	};
}
