// After a compaction OMP wants its count at 80% of its threshold or less. Above that it shakes the recent tail, drops
// images and does not go on with the turn.
import type { SessionBeforeCompactEvent } from "@oh-my-pi/pi-coding-agent";
import type { OmpMessage, OmpModel, OmpModules } from "./omp-types.ts";

const BAND = 0.8;
/** For what is only estimated: the system prompt, the tools and the summary's wrapper. */
const MARGIN = 0.95;

export function headroomOf(
	{ resolveThresholdTokens }: Pick<OmpModules, "resolveThresholdTokens">,
	window: number,
	{ settings }: SessionBeforeCompactEvent["preparation"],
): number {
	return resolveThresholdTokens(window, settings) * BAND * MARGIN;
}

/** For most models this is bytes over four, which can be far above the provider's count. OMP goes by the larger. */
export function countAsOmp(
	{ Tokenizer }: OmpModules,
	model: OmpModel | undefined,
	messages: readonly OmpMessage[],
): number {
	return new Tokenizer(model).countMessages(messages, { excludeEncryptedReasoning: true });
}
