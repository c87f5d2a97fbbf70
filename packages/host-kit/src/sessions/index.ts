export type { BranchEntry } from "./branch.ts";
export { type CodecOptions, createHostCodec } from "./codec.ts";
export { type History, historyOf } from "./history.ts";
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
export { PI_DIALECT } from "./pi-dialect.ts";
export { latestPlan } from "./plan-entries.ts";
