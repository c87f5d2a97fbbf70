import { formatTokens, KINDS, REASONS, RUNGS } from "@compactkit/host-kit/sessions";
import type { Item, PassRecord } from "../simulation/pass-record.ts";
import { formatTime } from "./chart.ts";
import { html, type Markup } from "./html.ts";

function itemsOf(labels: Record<string, string>, tokens: Record<string, number> = {}): Item[] {
	return Object.entries(labels).flatMap(([key, label]) => (tokens[key] ? { label, tokens: tokens[key] } : []));
}

function list(title: string, items: readonly Item[], whole: number): Markup | false {
	const rows = items.map(
		({ label, tokens }) =>
			html`<li style="--share:${Math.ceil((100 * tokens) / whole)}%"><span>${label}</span><b>${formatTokens(tokens)}</b></li>`,
	);
	return items.length > 0 && html`<h5>${title}</h5><ul>${rows}</ul>`;
}

export function renderPass(
	{ index, reason, before, after, cut, detail }: PassRecord,
	id: string,
	time: number,
): Markup {
	const why = reason === "host" ? "the host's own summary" : REASONS[reason];
	return html`<details><summary><b>Request ${index + 1}</b><span>${formatTokens(before)} → ${formatTokens(after)}</span>
<span>${why}</span><time>${formatTime(time)}</time></summary>
<div class="pass" id="${id}"><div class="kept"><h4>Kept</h4>
${!detail && html`<p>A summary and the newest messages.</p>`}
${list("By kind", itemsOf(KINDS, detail?.byKind), after)}
${list("Largest excerpts in the digest", detail?.kept ?? [], after)}</div>
<div class="cut"><h4>Cut</h4>
${list("By rung", itemsOf(RUNGS, detail?.freed), before)}
${list("Largest outputs", cut, before)}</div></div></details>`;
}
