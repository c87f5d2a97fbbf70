// Pruning keeps usage low, so pi never compacts by itself and stored history outgrows the window. The session would
// then fail as soon as the plugin was removed.
import type { Commit, Plugin } from "@compactkit/host-kit";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { ToContext } from "./context.ts";
import type { PiMessage } from "./pi-types.ts";

/** 1.x takes a compaction between two steps, without stopping the run. */
export function commitBetweenSteps(pi: ExtensionAPI, plugin: Plugin<PiMessage>, toContext: ToContext): void {
	pi.on("turn_end", async (event, ctx) => {
		if (event.outcome !== "completed") return undefined;
		const commit = await plugin.commitForStorage(toContext(ctx));
		return commit && { entries: [...event.entries, { type: "compaction", ...commit }] };
	});
}

/** 0.73 has only `ctx.compact()`, which aborts a run. So it is called where none can be under way, and waited for. */
export class IdleCommitter {
	/** What the compaction hook must answer, while a compaction that we started is running. */
	pending: Commit | undefined;
	readonly #plugin: Plugin<PiMessage>;
	readonly #toContext: ToContext;

	constructor(plugin: Plugin<PiMessage>, toContext: ToContext) {
		this.#plugin = plugin;
		this.#toContext = toContext;
	}

	async commit(ctx: ExtensionContext): Promise<void> {
		if (!ctx.isIdle()) return;
		this.pending = await this.#plugin.commitForStorage(this.#toContext(ctx));
		if (this.pending) await new Promise((resolve) => ctx.compact({ onComplete: resolve, onError: resolve }));
		this.pending = undefined;
	}
}
