export { type Command, createCommands } from "./commands.ts";
export type { Commit, CommitRequest, Declined } from "./commit.ts";
export { type Config, loadConfig } from "./config/index.ts";
export {
	answerOf,
	createUi,
	estimateOverhead,
	hasRecallTool,
	hourlyWritePrice,
	isRecallTaken,
	SIDE_CALL_TOKENS,
} from "./extension-api.ts";
export type { Host, HostContext, HostUi, Level, Masker, SettingItem, SideCall } from "./host.ts";
export { Plugin } from "./plugin.ts";
export type { COMMIT_DETAILS } from "./sessions/branch.ts";
export type { Block } from "./sessions/host-message.ts";
export { SUMMARY_WAIT_MS } from "./side-calls.ts";
export { claimSession } from "./single-load.ts";
export { WARNINGS } from "./warnings.ts";
