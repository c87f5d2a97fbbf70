export type { Prices, Usage } from "./model.ts";
export { PROTOCOLS, type Protocol } from "./protocol.ts";
export { generateScript, type ScriptOptions } from "./script/generate-script.ts";
export { hardShapes } from "./script/hard-shapes.ts";
export type { Call, Fact, Image, Result, Script, Step, Turn } from "./script/script.ts";
export { type PiMessage, type RenderOptions, toPiMessages } from "./script/to-pi-messages.ts";
export { toSessionFile } from "./script/to-session-file.ts";
