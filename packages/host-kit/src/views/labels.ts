import type { Description, Plan } from "@compactkit/core-planner";

export const KINDS: Record<keyof Description["byKind"], string> = {
	system: "System prompt and tools",
	prompts: "Your prompts",
	digest: "Digest",
	prose: "Assistant's prose",
	reasoning: "Reasoning",
	calls: "Tool calls",
	outputs: "Tool output",
};

export const RUNGS: Record<keyof Plan["tokens"]["freed"], string> = {
	supersede: "1 Repeated reads, failures",
	stub: "2 Outputs to stubs",
	reasoning: "3 Old reasoning",
	traffic: "4 Old tool traffic",
	runs: "5 Runs of assistant work",
	prefix: "6 Prefix summary",
};

export const REASONS: Record<Plan["reason"], string> = {
	trigger: "at the trigger",
	cold: "on a cold cache",
	manual: "by command",
	commit: "for the host",
	overflow: "after an overflow",
};
