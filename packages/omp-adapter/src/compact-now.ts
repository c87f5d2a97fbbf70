import type { Plugin } from "@compactkit/host-kit";
import { causeOf } from "@compactkit/host-kit/config";
import type { ExtensionCommandContext } from "@oh-my-pi/pi-coding-agent";
import type { OmpMessage } from "./omp-types.ts";

/** `/better-compact` goes through OMP's own lifecycle, so the compaction owner decides the algorithm. */
export async function compactNow(
	{ notices }: Plugin<OmpMessage>,
	ctx: ExtensionCommandContext,
	instructions: string,
): Promise<void> {
	try {
		await ctx.compact(instructions.trim() || undefined);
		// The terminal UI shows the outcome itself, and does not throw.
		if (ctx.mode !== "tui") notices.say("Compacted the session.");
	} catch (error) {
		notices.say(causeOf(error), "warning");
	}
}
