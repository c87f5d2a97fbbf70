export { openaiCodec } from "./openai/codec.ts";
export { openaiRecall, openaiRecallTool } from "./openai/recall.ts";
export { openaiUsage } from "./openai/usage.ts";
