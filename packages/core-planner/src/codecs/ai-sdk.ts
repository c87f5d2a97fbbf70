export { aiSdkCodec } from "./ai-sdk/codec.ts";
export { type AiSdkHooks, type AiSdkHooksOptions, aiSdkHooks } from "./ai-sdk/hooks.ts";
export { aiSdkUsage } from "./ai-sdk/usage.ts";
