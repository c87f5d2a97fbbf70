// The tool has to be registered while the plugin loads. Any later, OMP rebuilds its tool list under canonical names,
// and another extension's `Glob` or `search` drops out of it.
import { RECALL_TOOL } from "@compactkit/core-planner";
import type { Plugin } from "@compactkit/host-kit";
import type { ExtensionAPI } from "@oh-my-pi/pi-coding-agent";
import type { Contexts } from "./context.ts";
import type { OmpMessage } from "./omp-types.ts";

/** These have a tool of the same name, which ours would replace. */
const MEMORY_BACKENDS: readonly unknown[] = ["hindsight", "mnemopi"];

function hasMemoryBackend(omp: ExtensionAPI): boolean {
	try {
		return MEMORY_BACKENDS.includes(omp.pi.settings.get?.("memory.backend"));
	} catch {
		// `omp plugin install` tries the factory before OMP has any settings, and gives up if it throws.
		return false;
	}
}

export function registerRecall(omp: ExtensionAPI, plugin: Plugin<OmpMessage>, contexts: Contexts): void {
	if (hasMemoryBackend(omp)) return;
	omp.registerTool({
		...RECALL_TOOL,
		label: "Recall",
		// Otherwise it is left out of the tool list, and called through `write`.
		loadMode: "essential",
		approval: "read",
		execute: (_id, input, _signal, _onUpdate, ctx) => plugin.recall(contexts.of(ctx), input),
	});
}
