import { dollars } from "@compactkit/host-kit/sessions";
import { isBlind } from "./hindsight.ts";
import type { Played } from "./play.ts";

/** A blind model would look the thing up: one more request, and a result of about this size. */
const REREAD_TOKENS = 2000;

/** The figures of one request, or of many. Bills are in dollars, for input and for the host's summaries. */
export interface Score {
	requests: number;
	bill: number;
	/** The part of `bill` that is charged for blind steps. */
	rereadBill: number;
	tokensSent: number;
	peakTokens: number;
	blindSteps: number;
	passes: number;
	hostCompactions: number;
	/** Requests that were larger than the window. */
	overflows: number;
}

export function scoreOf({ step, request, tokens, usage, pass, hostCompaction }: Played, window: number): Score {
	const { prices } = step.tariff;
	const blind = isBlind(request, step.needs);
	const rereadBill = blind ? dollars(prices, { input: 0, cacheRead: tokens, cacheWrite: REREAD_TOKENS }) : 0;
	return {
		requests: 1,
		bill: dollars(prices, usage) + rereadBill + (hostCompaction?.bill ?? 0),
		rereadBill,
		tokensSent: tokens,
		peakTokens: tokens,
		blindSteps: Number(blind),
		passes: pass ? 1 : 0,
		hostCompactions: hostCompaction ? 1 : 0,
		overflows: Number(tokens > window),
	};
}

export function totalOf(scores: readonly Score[]): Score {
	const sum = (key: keyof Score): number => scores.reduce((total, score) => total + score[key], 0);
	return {
		requests: sum("requests"),
		bill: sum("bill"),
		rereadBill: sum("rereadBill"),
		tokensSent: sum("tokensSent"),
		peakTokens: scores.reduce((most, { peakTokens }) => Math.max(most, peakTokens), 0),
		blindSteps: sum("blindSteps"),
		passes: sum("passes"),
		hostCompactions: sum("hostCompactions"),
		overflows: sum("overflows"),
	};
}
