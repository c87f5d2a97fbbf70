import type { Usage as AnthropicUsage } from "@anthropic-ai/sdk/resources/messages";
import type { Usage } from "../../message.ts";

/** Turns a message's `usage` into `RequestInfo.usage`. */
export function anthropicUsage(usage: AnthropicUsage | undefined): Usage | undefined {
	// With server tools the figures add up several rounds of sampling, and are not the size of the request.
	if (!usage || Object.values(usage.server_tool_use ?? {}).some(Boolean)) return undefined;
	return {
		input: usage.input_tokens,
		cacheRead: usage.cache_read_input_tokens ?? 0,
		cacheWrite: usage.cache_creation_input_tokens ?? 0,
	};
}
