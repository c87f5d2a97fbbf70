// What the branch would have cost with no plugin. The host's own compaction is modelled too, because text that the
// model would never have seen is no saving.
import { estimateTokens, type ModelInfo, parsePlan, RECALL_TOOL } from "@compactkit/core-planner";
import { type BranchEntry, isHostBreak } from "./sessions/branch.ts";
import { dollars } from "./sessions/dollars.ts";
import { defaultThreshold } from "./sessions/host-limits.ts";
import { blocksOf, type Fields, fieldsOf, numberOf, textOf, usageOf } from "./sessions/host-message.ts";
import { dataOf, PLAN_ENTRY, recalledIn, SIDE_CALL_ENTRY } from "./sessions/plan-entries.ts";

/** Dollars for input. */
export interface Savings {
	paid: number;
	alone: number;
	sideCalls: number;
}

/** A host's compaction keeps about this much. Its summary's own cost is left out. */
const HOST_KEEPS = 22_000;

/** A request that grows by this share of what was cut, and misses the cache, has gone out uncut. */
const UNCUT_SHARE = 0.8;

/** What the host booked for a reply's input, at the prices of the model that gave it. */
function bookedFor({ usage }: Fields): number | undefined {
	const { input, cacheRead, cacheWrite } = fieldsOf(fieldsOf(usage).cost);
	return input === undefined ? undefined : numberOf(input) + numberOf(cacheRead) + numberOf(cacheWrite);
}

function onlyRecalls({ content }: Fields): boolean {
	const calls = blocksOf(content).filter(({ type }) => type === "toolCall");
	return calls.length > 0 && calls.every(({ name }) => name === RECALL_TOOL.name);
}

export function savingsOf(
	branch: readonly BranchEntry[],
	{ prices, window }: ModelInfo,
	host: "pi" | "omp",
): Savings | undefined {
	if (!prices?.input) return undefined;
	const savings: Savings = { paid: 0, alone: 0, sideCalls: 0 };
	/** How much larger the host's request would be than ours. */
	let excess = 0;
	let previous = { sent: 0, alone: 0 };
	let opening = 0;
	let pass: "cold" | "warm" | undefined;
	for (const entry of branch) {
		const plan = parsePlan(dataOf(entry, PLAN_ENTRY));
		if (plan) {
			excess += plan.tokens.before - plan.tokens.after;
			pass = plan.reason === "cold" ? "cold" : "warm";
		}
		if (isHostBreak(entry)) excess = 0;
		excess -= recalledIn(entry)?.tokens ?? 0;
		savings.sideCalls += numberOf(fieldsOf(dataOf(entry, SIDE_CALL_ENTRY)).dollars);

		const message = fieldsOf(entry.message);
		if (message.toolName === RECALL_TOOL.name) excess -= estimateTokens(textOf(blocksOf(message.content)));
		const usage = usageOf(message);
		const sent = usage.input + usage.cacheRead + usage.cacheWrite;
		if (message.role !== "assistant" || sent === 0) continue;
		const paid = bookedFor(message) ?? dollars(prices, usage);
		savings.paid += paid;
		opening ||= sent;
		// With nothing cut, there would have been no reason to ask.
		if (onlyRecalls(message)) continue;

		let isWarm = pass ? pass === "warm" : usage.cacheRead > previous.sent / 2;
		// Pruning was switched off, or the plugin removed for a while.
		if (!pass && !isWarm && excess > 0 && sent - previous.sent > excess * UNCUT_SHARE) excess = 0;
		let alone = Math.max(0, sent + excess);
		if (excess > 0 && alone > defaultThreshold(host, window)) {
			alone = Math.min(alone, opening + HOST_KEEPS);
			excess = alone - sent;
			isWarm = false;
		}
		const read = Math.min(alone, isWarm ? previous.alone : usage.cacheRead);
		const isSame = excess === 0 && !pass;
		const fresh =
			usage.cacheWrite > 0 ? { input: 0, cacheWrite: alone - read } : { input: alone - read, cacheWrite: 0 };
		savings.alone += isSame ? paid : (paid * dollars(prices, { ...fresh, cacheRead: read })) / dollars(prices, usage);
		previous = { sent, alone };
		pass = undefined;
	}
	return savings;
}
