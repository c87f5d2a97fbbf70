import type { CompactOptions } from "../options.ts";
import type { Plan } from "../plan.ts";
import type { Bias } from "../score/rank.ts";

/** What one pass is asked to do. */
export interface Order extends Omit<CompactOptions, "reason"> {
	reason: Plan["reason"];
	/** What the user's instructions favour. */
	steering?: Bias;
}
