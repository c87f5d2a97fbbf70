import type { Description, Plan } from "@compactkit/core-planner";
import type { Savings } from "../savings.ts";
import { formatDollars, formatTokens } from "./format.ts";
import { KINDS, REASONS, RUNGS } from "./labels.ts";

/** The report fits in a terminal of 40 columns. */
const LABEL_WIDTH = 28;
const KEPT_LISTED = 8;

/** The end of a path says more than its start. For a command or a task it is the other way round. */
function shorten(label: string): string {
	const characters = [...label];
	if (characters.length <= LABEL_WIDTH) return label;
	return label.includes(" ")
		? `${characters.slice(0, LABEL_WIDTH - 1).join("")}…`
		: `…${characters.slice(1 - LABEL_WIDTH).join("")}`;
}

function row(label: string, value: string): string {
	return `  ${shorten(label).padEnd(LABEL_WIDTH)}${value.padStart(8)}`;
}

function tokenRows(labels: Record<string, string>, tokens: Record<string, number>): string[] {
	return Object.entries(labels).flatMap(([key, label]) => (tokens[key] ? row(label, formatTokens(tokens[key])) : []));
}

function keptRows({ kept, names }: Description): string[] {
	const reasons = {
		rule: "rules and skills",
		todo: "the todo list",
		recalled: "just recalled",
		keep: "your keep setting",
		"working set": "in the working set",
	};
	const groups = Object.entries(reasons).flatMap(([why, title]) => {
		const own = kept.filter((each) => each.why === why);
		if (own.length === 0) return [];
		const rest = own.slice(KEPT_LISTED);
		const others =
			rest.length > 0
				? [row(`and ${rest.length} more`, formatTokens(rest.reduce((sum, { tokens }) => sum + tokens, 0)))]
				: [];
		return [
			`Kept: ${title}`,
			...own.slice(0, KEPT_LISTED).map(({ label, tokens }) => row(label, formatTokens(tokens))),
			...others,
		];
	});
	return names > 0 ? [...groups, `Kept: an index of ${names} names`] : groups;
}

function moneyRows(savings: Savings | undefined): string[] {
	if (!savings) return ["Money: this model has no prices"];
	// Rounded first, so that the rows add up.
	const cents = (dollars: number): number => Math.round(dollars * 100) / 100;
	const saved = cents(savings.alone) - cents(savings.paid) - cents(savings.sideCalls);
	return [
		"Input cost of this branch, estimated",
		row("Without compactkit", formatDollars(savings.alone)),
		row("Paid, with rewrites, recalls", formatDollars(savings.paid)),
		row("Paid for summaries", formatDollars(savings.sideCalls)),
		row("Saved", formatDollars(saved)),
	];
}

export interface Report {
	preset: string;
	description: Description;
	plan: Plan | undefined;
	savings: Savings | undefined;
}

export function renderReport({ preset, description, plan, savings }: Report): string {
	const { tokens, uncutTokens, foldedSteps, steps } = description;
	const pass = plan
		? [
				`Pass ${REASONS[plan.reason]}: ${formatTokens(plan.tokens.before)} to ${formatTokens(plan.tokens.after)}`,
				...tokenRows(RUNGS, plan.tokens.freed),
				...keptRows(description),
			]
		: ["No pass has been made yet."];
	return [
		`compactkit, preset ${preset}`,
		`${foldedSteps} of ${steps} steps folded`,
		`Context: ${formatTokens(tokens)} tokens, ${formatTokens(uncutTokens)} uncut`,
		...tokenRows(KINDS, description.byKind),
		...pass,
		...moneyRows(savings),
	].join("\n");
}
