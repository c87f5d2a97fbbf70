// Calls and results are known by shape, so that the pairs of server tools, MCP and tools to come all stay together.
import type { ContentBlockParam } from "@anthropic-ai/sdk/resources/messages";

export function isCall(block: ContentBlockParam): block is Extract<ContentBlockParam, { input: unknown }> {
	return block.type.endsWith("tool_use");
}

export function isResult(block: ContentBlockParam): block is Extract<ContentBlockParam, { tool_use_id: string }> {
	return "tool_use_id" in block;
}
