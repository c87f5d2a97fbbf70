// What a replay found, and the words and cells that the table and the page share.
import type { SessionFile } from "@compactkit/host-kit/sessions";
import { formatTokens } from "@compactkit/host-kit/sessions";
import { count, formatBill, formatChange } from "./format.ts";
import type { Preset } from "./open-session.ts";
import type { PassRecord } from "./simulation/pass-record.ts";
import { type Score, totalOf } from "./simulation/score.ts";
import type { Tariff } from "./simulation/tariff.ts";

/** `none` is the host with no plugin, and always comes first. */
export type Row = { preset: Preset | "none" } & Score;

export interface SessionReport {
	file: string;
	title: string;
	host: SessionFile["host"];
	window: number;
	systemTokens: number;
	tariffs: Tariff[];
	skipped: SessionFile["skipped"];
	/** When each request was made. */
	times: number[];
	runs: Array<{ row: Row; scores: Score[]; passes: PassRecord[] }>;
}

export const COLUMNS = ["Preset", "Bill", "Change", "Mean size", "Peak", "Passes", "Host summaries", "Blind steps"];

export const FOOTNOTES = [
	"Bills are estimates for input tokens, with one reread charged for each blind step.",
	"A blind step reused a name, a line or an edit's old text that its request no longer held.",
];

export function rowsOf({ runs }: SessionReport): Row[] {
	return runs.map(({ row }) => row);
}

export function totalRows(sessions: readonly SessionReport[]): Row[] {
	const rows = sessions.flatMap(rowsOf);
	const presets = new Set(rows.map(({ preset }) => preset));
	return [...presets].map((preset) => ({ preset, ...totalOf(rows.filter((row) => row.preset === preset)) }));
}

export function nameOf({ preset }: Row): string {
	return preset === "none" ? "no plugin" : preset;
}

/** A row's cells, in the order of `COLUMNS`. */
export function cellsOf(row: Row, [alone]: readonly Row[]): string[] {
	return [
		nameOf(row),
		formatBill(row.bill),
		alone && row !== alone ? formatChange(row.bill, alone.bill) : "",
		formatTokens(row.tokensSent / row.requests),
		formatTokens(row.peakTokens),
		String(row.passes),
		String(row.hostCompactions),
		String(row.blindSteps),
	];
}

function describeTariff({ model, prices, source }: Tariff): string {
	const origin = { file: "from the file", option: "as given", assumed: "assumed, since the file has no prices" };
	const rates = [`$${prices.input} input`];
	if (prices.cacheRead > 0) rates.push(`$${prices.cacheRead} cache read`);
	if (prices.cacheWrite > 0) rates.push(`$${prices.cacheWrite} cache write`);
	return `${model ?? "Prices"}: ${rates.join(", ")} per million, ${origin[source]}`;
}

/** What a session's figures rest on, a line each. The lines hold text from the file. */
export function premisesOf(session: SessionReport): string[] {
	const { host, times, window, systemTokens, tariffs } = session;
	const sizes = `${formatTokens(window)} window, ${formatTokens(systemTokens)} of system prompt and tools`;
	const overflowed = rowsOf(session).filter(({ overflows }) => overflows > 0);
	return [
		`${host === "omp" ? "OMP" : host}, ${count(times.length, "request")}, ${sizes}`,
		...tariffs.map(describeTariff),
		...overflowed.map((row) => `With ${nameOf(row)}, ${count(row.overflows, "request")} would not have fitted`),
	];
}
