import { plugin } from "../../tsup.base.ts";

export default plugin("pi", "@mariozechner");
