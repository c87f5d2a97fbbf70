import type { ModelMessage, Tool } from "ai";
import type { Compactor } from "../../compactor.ts";
import type { RequestInfo } from "../../options.ts";
import type { Recall } from "../../recall/recall.ts";
import { recallTool } from "./recall.ts";
import { aiSdkUsage } from "./usage.ts";
import { type StepInput, wholeHistory } from "./whole-history.ts";

export interface AiSdkHooksOptions extends Omit<RequestInfo, "now" | "usage"> {
	/** Such as `Date.now`. Without it the cache is never taken for cold. */
	now?(): number;
}

export interface AiSdkHooks {
	/** For `generateText`, `streamText` and `ToolLoopAgent`. */
	prepareStep(input: StepInput): Promise<{ messages: ModelMessage[] }>;
	/** Offer it under the name `recall`, and set the compactor's `recallTool`. */
	recall: Tool<unknown, Recall>;
}

/** Joins one conversation's compactor to the SDK's own tool loop. */
export function aiSdkHooks(compactor: Compactor<ModelMessage>, { now, ...info }: AiSdkHooksOptions): AiSdkHooks {
	// A tool is only shown the compacted messages.
	let history: ModelMessage[] = [];
	return {
		async prepareStep(input) {
			history = wholeHistory(input);
			const usage = aiSdkUsage(input.steps.at(-1)?.usage);
			return { messages: await compactor.prepare(history, { ...info, now: now?.(), usage }) };
		},
		recall: recallTool((input) => compactor.recall(history, input)),
	};
}
