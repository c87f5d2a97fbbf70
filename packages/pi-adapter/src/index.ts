export { activate } from "./extension.ts";
export type { PiModules } from "./pi-types.ts";
