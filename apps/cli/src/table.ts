import { printable } from "@compactkit/host-kit/config";
import { count } from "./format.ts";
import { COLUMNS, cellsOf, FOOTNOTES, premisesOf, type Row, rowsOf, type SessionReport, totalRows } from "./report.ts";
import { paint } from "./terminal.ts";

function tint(cell: string): string {
	if (!cell.endsWith("%")) return cell;
	return cell.includes("-") ? paint("green", cell) : cell.includes("+") ? paint("red", cell) : cell;
}

function tableOf(rows: readonly Row[]): string[] {
	const body = rows.map((row) => cellsOf(row, rows));
	const widths = COLUMNS.map((title, column) => Math.max(title.length, ...body.map((row) => row[column]?.length ?? 0)));
	const align = (cells: readonly string[]): string[] =>
		cells.map((cell, column) => (column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0)));
	return [paint("dim", align(COLUMNS).join("  ")), ...body.map((cells) => align(cells).map(tint).join("  "))];
}

export function renderTables(sessions: readonly SessionReport[]): string {
	const blocks = sessions.map((session) => [
		paint("bold", printable(session.title ? `${session.title} (${session.file})` : session.file)),
		...premisesOf(session).map(printable),
		"",
		...tableOf(rowsOf(session)),
	]);
	if (sessions.length > 1) {
		blocks.push([paint("bold", `All ${count(sessions.length, "session")}`), "", ...tableOf(totalRows(sessions))]);
	}
	blocks.push(FOOTNOTES.map((line) => paint("dim", line)));
	return blocks.map((lines) => lines.join("\n")).join("\n\n");
}
