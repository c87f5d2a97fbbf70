// After a compaction OMP wants its count at 80% of its threshold or less. Above that it shakes the recent tail, drops
// images and does not go on with the turn.
import type { SessionBeforeCompactEvent } from "@oh-my-pi/pi-coding-agent";
import type { OmpModules } from "./omp-types.ts";

const BAND = 0.8;
/** OMP's count is an estimate, and not the same one as ours. */
const MARGIN = 0.95;

export function headroomOf(
	{ resolveThresholdTokens }: Pick<OmpModules, "resolveThresholdTokens">,
	window: number,
	{ settings }: SessionBeforeCompactEvent["preparation"],
): number {
	return resolveThresholdTokens(window, settings) * BAND * MARGIN;
}
