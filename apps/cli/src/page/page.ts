import { basename } from "node:path";
import { count, formatBill, formatChange } from "../format.ts";
import {
	COLUMNS,
	cellsOf,
	FOOTNOTES,
	nameOf,
	premisesOf,
	type Row,
	rowsOf,
	type SessionReport,
	totalRows,
} from "../report.ts";
import { renderChart } from "./chart.ts";
import { html, type Markup } from "./html.ts";
import { renderPass } from "./pass.ts";
import { STYLE } from "./style.ts";

/** For each session and preset. */
const PASSES_LISTED = 100;

function renderTable(rows: readonly Row[]): Markup {
	const dearest = Math.max(...rows.map(({ bill }) => bill)) || 1;
	const body = rows.map((row) => {
		const [name, ...cells] = cellsOf(row, rows);
		return html`<tr><th scope="row" style="--share:${Math.round((100 * row.bill) / dearest)}%">${name}</th>
${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
	});
	return html`<div class="scroll"><table><thead><tr>${COLUMNS.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

/** Radio buttons make the tabs, so that the page needs no script. */
function renderTab(session: SessionReport, run: SessionReport["runs"][number], group: string): Markup {
	const id = `${group}-${run.row.preset}`;
	const passId = (index: number): string => `${id}-${index}`;
	const passes = run.passes.slice(-PASSES_LISTED);
	return html`<input type="radio" name="${group}" id="${id}" ${run === session.runs[1] && html`checked`}>
<label for="${id}">${nameOf(run.row)}</label>
<div class="panel">${renderChart(session, { ...run, passes }, passId)}
${passes.length === 0 && html`<p>Nothing was cut.</p>`}
${passes.length < run.passes.length && html`<p>The last ${passes.length} of ${run.passes.length} passes:</p>`}
${passes.map((pass) => renderPass(pass, passId(pass.index), session.times[pass.index] ?? 0))}</div>`;
}

function renderSession(session: SessionReport, index: number): Markup {
	return html`<section><h2>${session.title || basename(session.file)}</h2>
${premisesOf(session).map((line) => html`<p>${line}</p>`)}
${renderTable(rowsOf(session))}
<div class="tabs">${session.runs.map((run) => renderTab(session, run, `s${index}`))}</div></section>`;
}

function renderHeadline([alone, first]: readonly Row[], sessions: number): Markup | undefined {
	if (!alone || !first) return undefined;
	return html`<h1>${formatBill(first.bill)} with <em>${first.preset}</em>, ${formatBill(alone.bill)} with no plugin</h1>
<p class="lead">${formatChange(first.bill, alone.bill)} over ${count(alone.requests, "request")} in ${count(sessions, "session")},
with ${count(first.blindSteps, "blind step")} against ${alone.blindSteps}.</p>`;
}

/** One file with no script, which loads nothing. */
export function renderPage(sessions: readonly SessionReport[]): string {
	const total = totalRows(sessions);
	return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>compactkit replay</title>${STYLE}</head>
<body><header><p class="brand">compactkit replay</p>${renderHeadline(total, sessions.length)}</header>
<main>${sessions.length > 1 && html`<section><h2>All sessions</h2>${renderTable(total)}</section>`}
${sessions.map(renderSession)}</main>
<footer>${FOOTNOTES.map((line) => html`<p>${line}</p>`)}</footer></body></html>
`);
}
