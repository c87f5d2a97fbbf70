import { plugin } from "../../tsup.base.ts";

export default plugin("omp", "@oh-my-pi");
