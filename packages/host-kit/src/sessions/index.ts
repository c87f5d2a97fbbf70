export { formatTokens } from "../views/format.ts";
export { KINDS, REASONS, RUNGS } from "../views/labels.ts";
export { type BranchEntry, isCacheRefresh } from "./branch.ts";
export { type CodecOptions, createHostCodec } from "./codec.ts";
export { dollars } from "./dollars.ts";
export { type History, historyOf } from "./history.ts";
export { defaultThreshold, HOST_RESERVE, STORED_SHARE } from "./host-limits.ts";
export {
	blocksOf,
	type Fields,
	fieldsOf,
	type HostMessage,
	listOf,
	type MadeMessage,
	numberOf,
	stringOf,
	textOf,
} from "./host-message.ts";
export { OMP_DIALECT, TODO_EDITED } from "./omp-dialect.ts";
export { isBehindOpaqueSummary, isOpaqueMessage, withoutUsage } from "./opaque-summary.ts";
export { PI_DIALECT } from "./pi-dialect.ts";
export { dataOf, latestPlan } from "./plan-entries.ts";
export { originalOf, withOriginal } from "./rewritten.ts";
export { readSessionFile, type SessionFile } from "./session-file.ts";
