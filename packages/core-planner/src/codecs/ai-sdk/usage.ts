import type { LanguageModelUsage } from "ai";
import type { Usage } from "../../message.ts";
import { splitUsage } from "../shared/usage.ts";

/** Turns one step's `usage` into `RequestInfo.usage`. The sum over a call's steps is not the size of any request. */
export function aiSdkUsage(usage: LanguageModelUsage | undefined): Usage | undefined {
	if (usage?.inputTokens === undefined) return undefined;
	const { cacheReadTokens = 0, cacheWriteTokens = 0 } = usage.inputTokenDetails;
	return splitUsage(usage.inputTokens, cacheReadTokens, cacheWriteTokens);
}
