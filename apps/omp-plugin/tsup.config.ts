import { plugin } from "../../tsup.base.ts";

export default plugin("@oh-my-pi");
