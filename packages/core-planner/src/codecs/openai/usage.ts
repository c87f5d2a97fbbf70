import type { CompletionUsage } from "openai/resources/completions";
import type { Usage } from "../../message.ts";
import { splitUsage } from "../shared/usage.ts";

/** Turns a completion's `usage` into `RequestInfo.usage`. */
export function openaiUsage(usage: CompletionUsage | null | undefined): Usage | undefined {
	if (!usage) return undefined;
	const details = usage.prompt_tokens_details;
	return splitUsage(usage.prompt_tokens, details?.cached_tokens ?? 0, details?.cache_write_tokens ?? 0);
}
