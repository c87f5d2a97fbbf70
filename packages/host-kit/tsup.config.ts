import { library } from "../../tsup.base.ts";

export default library(["src/index.ts", "src/config/index.ts", "src/sessions/index.ts"]);
