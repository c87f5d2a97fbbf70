/** Agents move these from message to message, so they are no part of what a message says. */
export function isCacheMarker(key: string): boolean {
	return key === "cache_control" || key === "prompt_cache_breakpoint" || key === "cacheControl";
}
