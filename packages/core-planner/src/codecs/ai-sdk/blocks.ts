import type { ModelMessage } from "ai";

export type Block = Exclude<ModelMessage["content"], string>[number];
