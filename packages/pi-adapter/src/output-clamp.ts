// pi 1.x limits a reply to the window less the last reply's usage. After a pass that figure describes a request that no
// longer exists, and a small request would go out with `max_tokens: 1`.
import type { PiMessage } from "./pi-types.ts";

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 };

/** Blanks the usage of replies from before the pass, unless a newer reply has some. It is never sent to the provider. */
export function withoutStaleUsage(messages: PiMessage[], passTime: number): PiMessage[] {
	const newest = messages.findLast((message) => message.role === "assistant" && message.usage?.totalTokens > 0);
	if (!newest || newest.timestamp > passTime) return messages;
	return messages.map((message) =>
		message.role === "assistant" ? { ...message, usage: { ...message.usage, ...NO_TOKENS } } : message,
	);
}
