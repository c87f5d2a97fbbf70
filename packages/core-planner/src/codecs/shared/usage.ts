import type { Usage } from "../../message.ts";

/** For APIs whose count of input tokens includes the cached ones. */
export function splitUsage(total: number, cacheRead: number, cacheWrite: number): Usage {
	return { input: Math.max(0, total - cacheRead - cacheWrite), cacheRead, cacheWrite };
}
