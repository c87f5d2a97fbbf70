import { formatTokens } from "@compactkit/host-kit/sessions";
import { nameOf, type SessionReport } from "../report.ts";
import type { Score } from "../simulation/score.ts";
import { html, type Markup } from "./html.ts";

const BOX = { width: 920, height: 290, left: 48, right: 908, top: 14, bottom: 240 };
/** No screen shows more, and a long session would make a page of many megabytes. */
const MOST_POINTS = 900;
const TIME_TICKS = 4;

type Run = SessionReport["runs"][number];

export function formatTime(time: number): string {
	return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}

/** The largest request of each stretch, with its index. */
function thin(scores: readonly Score[]): Array<[number, number]> {
	const stride = Math.ceil(scores.length / MOST_POINTS);
	return Array.from({ length: Math.ceil(scores.length / stride) }, (_, stretch) => {
		const sizes = scores.slice(stretch * stride, (stretch + 1) * stride).map(({ tokensSent }) => tokensSent);
		const peak = Math.max(...sizes);
		return [stretch * stride + sizes.indexOf(peak), peak];
	});
}

function roundStep(most: number): number {
	const power = 10 ** Math.floor(Math.log10(most / 5));
	return power * ([1, 2, 5].find((factor) => power * factor * 5 >= most) ?? 10);
}

/** The size of each request under one preset, over that with no plugin. `passId` names a pass that the page lists. */
export function renderChart(session: SessionReport, run: Run, passId: (index: number) => string): Markup {
	const { times, runs } = session;
	const most = Math.max(1000, ...runs.map(({ row }) => row.peakTokens));
	const step = roundStep(most);
	const levels = Math.ceil(most / step);
	const last = times.length - 1;
	const x = (index: number): number =>
		Math.round((BOX.left + ((BOX.right - BOX.left) * index) / (last || 1)) * 10) / 10;
	const y = (tokens: number): number => Math.round(BOX.bottom - ((BOX.bottom - BOX.top) * tokens) / (levels * step));
	const line = ({ scores }: Run): string =>
		thin(scores)
			.map(([index, tokens]) => `${x(index)},${y(tokens)}`)
			.join(" ");

	const grid = Array.from({ length: levels + 1 }, (_, level) => {
		const at = y(level * step);
		return html`<path class="grid" d="M${BOX.left} ${at}H${BOX.right}"/>
<text x="${BOX.left - 8}" y="${at + 4}" text-anchor="end">${formatTokens(level * step)}</text>`;
	});
	const tickIndices = new Set(
		Array.from({ length: TIME_TICKS + 1 }, (_, tick) => Math.round((last * tick) / TIME_TICKS)),
	);
	const ticks = [...tickIndices].map((index) => {
		const anchor = index === 0 ? "start" : index === last ? "end" : "middle";
		return html`<text x="${x(index)}" y="${BOX.bottom + 30}" text-anchor="${anchor}">request ${index + 1}</text>
<text x="${x(index)}" y="${BOX.bottom + 45}" text-anchor="${anchor}">${formatTime(times[index] ?? 0)}</text>`;
	});
	const blind = new Set(run.scores.flatMap(({ blindSteps }, index) => (blindSteps ? Math.round(x(index)) : [])));
	const dots = run.passes.map(
		({ index, before, after }) => html`<a href="#${passId(index)}"><circle cx="${x(index)}" cy="${y(after)}" r="4">
<title>Request ${index + 1}: ${formatTokens(before)} to ${formatTokens(after)}</title></circle></a>`,
	);
	const [alone] = runs;
	const isAlone = run.row.preset === "none";
	return html`<figure><div class="scroll">
<svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="group" aria-label="Tokens in each request with ${nameOf(run.row)}">
${grid}${ticks}
${!isAlone && alone && html`<polyline class="alone" points="${line(alone)}"/>`}
<polygon class="area" points="${x(0)},${y(0)} ${line(run)} ${x(last)},${y(0)}"/>
<polyline class="size" points="${line(run)}"/>
<path class="blind" d="${[...blind].map((at) => `M${at} ${BOX.bottom + 4}v9`).join("")}"/>
${dots}</svg></div>
<figcaption><span class="key size">Tokens with ${nameOf(run.row)}</span>
${!isAlone && html`<span class="key alone">With no plugin</span>`}
<span class="key dot">${isAlone ? "Host summary" : "Pass"}</span><span class="key blind">Blind step</span>
<span>Times are UTC</span></figcaption></figure>`;
}
