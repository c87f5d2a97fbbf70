export { activate } from "./extension.ts";
export type { OmpModules } from "./omp-types.ts";
