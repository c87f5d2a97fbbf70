import { library } from "../../tsup.base.ts";

export default library(["src/index.ts", "src/codecs/openai.ts", "src/codecs/anthropic.ts", "src/codecs/ai-sdk.ts"]);
