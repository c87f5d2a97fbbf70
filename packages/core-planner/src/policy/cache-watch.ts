// What the replies' usage shows about the provider's cache. The clock alone is not to be trusted: hosts refresh
// caches, and some providers keep them for an hour.
import type { Conversation } from "../conversation/model.ts";
import { totalOf } from "./sizing.ts";

export const DEFAULT_CACHE_LIFE_MS = 300_000;
const REPLIES_WATCHED = 8;

/** The longest pause that the cache is known to outlive, since it last failed to. */
export function observedCacheLife({ steps }: Conversation, statedMs: number): number {
	let life = statedMs;
	for (const [index, { reply }] of steps.entries()) {
		const before = steps[index - 1]?.reply;
		if (!before?.usage || !reply.usage || before.time === undefined || reply.time === undefined) continue;
		const pause = reply.time - before.time;
		if (pause <= statedMs) continue;
		// After a pass only the system prompt can hit, so any read at all shows that the cache was alive.
		const followsPass = totalOf(reply.usage) < totalOf(before.usage);
		const hit = reply.usage.cacheRead > (followsPass ? 0 : totalOf(before.usage) / 2);
		if (hit) life = Math.max(life, pause * 1.5);
		else if (pause < life) life = statedMs;
	}
	return life;
}

/** Whether the route caches nothing, whatever its price list says. */
export function isUncached({ steps }: Conversation): boolean {
	const recent = steps.slice(-REPLIES_WATCHED);
	return (
		recent.length === REPLIES_WATCHED &&
		recent.every(({ reply: { usage } }) => usage && usage.input > 0 && usage.cacheRead + usage.cacheWrite === 0)
	);
}
