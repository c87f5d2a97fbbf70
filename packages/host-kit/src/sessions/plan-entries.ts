// State lives in the branch, so that it follows resume, fork and tree moves.
import { type Plan, parsePlan, parseRecalled, type Recalled } from "@compactkit/core-planner";
import { type BranchEntry, isHostBreak } from "./branch.ts";
import { fieldsOf } from "./host-message.ts";

/** Holds a plan, or `{ version: 1, addRecalled }` for an unasked recall under the plan before it. */
export const PLAN_ENTRY = "better-compact-plan";
/** Holds `{ version: 1, dollars }`, the cost of one side call. */
export const SIDE_CALL_ENTRY = "better-compact-side-call";

export function dataOf(entry: BranchEntry, customType: string): unknown {
	const fields = fieldsOf(entry);
	return entry.type === "custom" && fields.customType === customType ? fields.data : undefined;
}

export function recalledIn(entry: BranchEntry): Recalled | undefined {
	const { version, addRecalled } = fieldsOf(dataOf(entry, PLAN_ENTRY));
	return version === 1 && addRecalled ? parseRecalled(addRecalled) : undefined;
}

/** The newest plan since the host last replaced the history. Entries that are corrupt or foreign are passed over. */
export function latestPlan(
	branch: readonly BranchEntry[],
	isWanted: (plan: Plan) => boolean = () => true,
): Plan | undefined {
	let recalled: Recalled[] = [];
	for (const entry of branch.toReversed()) {
		if (isHostBreak(entry)) break;
		const data = dataOf(entry, PLAN_ENTRY);
		if (data === undefined) continue;
		const added = recalledIn(entry);
		if (added) {
			recalled.unshift(added);
			continue;
		}
		const plan = parsePlan(data);
		if (plan && isWanted(plan)) return { ...plan, recalled: [...plan.recalled, ...recalled] };
		recalled = [];
	}
	return undefined;
}
