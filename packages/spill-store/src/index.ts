export { type Pruned, type PruneOptions, pruneFiles } from "./prune-files.ts";
export { createSpillStore, pruneSpill, type SpillStore } from "./spill-store.ts";
export { writePrivateFile } from "./write-private-file.ts";
