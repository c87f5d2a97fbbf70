export { anthropicCodec } from "./anthropic/codec.ts";
export { anthropicRecall, anthropicRecallTool } from "./anthropic/recall.ts";
export { anthropicUsage } from "./anthropic/usage.ts";
