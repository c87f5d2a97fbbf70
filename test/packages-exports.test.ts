import { expect, test } from "vitest";
import { ENTRY_POINTS } from "./support/workspace.ts";

// A name that leaves this list breaks users and needs a changeset. `vitest -u` accepts a change that is meant.
test("the published libraries export these values and no others", async () => {
	const exported = {};
	for (const { specifier, source } of ENTRY_POINTS) exported[specifier] = Object.keys(await import(source)).sort();
	expect(exported).toMatchInlineSnapshot(`
		{
		  "@compactkit/core-planner": [
		    "Compactor",
		    "PRESETS",
		    "RECALL_TOOL",
		    "applyPlan",
		    "estimateTokens",
		    "hashNumber",
		    "hashSample",
		    "inferAction",
		    "isRecord",
		    "parsePlan",
		    "parseRecalled",
		    "pricesAt",
		    "requestLimit",
		  ],
		  "@compactkit/core-planner/ai-sdk": [
		    "aiSdkCodec",
		    "aiSdkHooks",
		    "aiSdkUsage",
		  ],
		  "@compactkit/core-planner/anthropic": [
		    "anthropicCodec",
		    "anthropicRecall",
		    "anthropicRecallTool",
		    "anthropicUsage",
		  ],
		  "@compactkit/core-planner/openai": [
		    "openaiCodec",
		    "openaiRecall",
		    "openaiRecallTool",
		    "openaiUsage",
		  ],
		  "@compactkit/host-kit": [
		    "Plugin",
		    "SIDE_CALL_TOKENS",
		    "SUMMARY_WAIT_MS",
		    "WARNINGS",
		    "answerOf",
		    "claimSession",
		    "createCommands",
		    "createUi",
		    "estimateOverhead",
		    "hasRecallTool",
		    "hourlyWritePrice",
		    "isRecallTaken",
		    "loadConfig",
		  ],
		  "@compactkit/host-kit/config": [
		    "COMPACTION_OWNERS",
		    "PRESETS",
		    "SUMMARY_EFFORTS",
		    "causeOf",
		    "configPath",
		    "loadConfig",
		    "policyOf",
		    "printable",
		    "saveSetting",
		  ],
		  "@compactkit/host-kit/sessions": [
		    "HOST_RESERVE",
		    "KINDS",
		    "OMP_DIALECT",
		    "PI_DIALECT",
		    "REASONS",
		    "RUNGS",
		    "STORED_SHARE",
		    "TODO_EDITED",
		    "blocksOf",
		    "createHostCodec",
		    "dataOf",
		    "defaultThreshold",
		    "dollars",
		    "fieldsOf",
		    "formatTokens",
		    "historyOf",
		    "isBehindOpaqueSummary",
		    "isCacheRefresh",
		    "isOpaqueMessage",
		    "latestPlan",
		    "listOf",
		    "numberOf",
		    "originalOf",
		    "readSessionFile",
		    "stringOf",
		    "textOf",
		    "withOriginal",
		    "withoutUsage",
		  ],
		  "@compactkit/jev-scorer": [
		    "JevError",
		    "createJevClient",
		    "createJevScorer",
		    "resolveJevEndpoint",
		  ],
		  "@compactkit/omp-adapter": [
		    "activate",
		  ],
		  "@compactkit/pi-adapter": [
		    "activate",
		  ],
		  "@compactkit/spill-store": [
		    "createSpillStore",
		    "pruneFiles",
		    "pruneSpill",
		    "writePrivateFile",
		  ],
		  "@compactkit/transcripts": [
		    "createArchive",
		    "createSearch",
		    "pruneTranscripts",
		    "transcriptDirectory",
		  ],
		}
	`);
});
