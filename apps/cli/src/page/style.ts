import { html, type Markup } from "./html.ts";

export const STYLE: Markup = html`<style>
:root {
	color-scheme: light dark;
	--page: light-dark(#f5f5f1, #111416);
	--card: light-dark(#fff, #1a1f22);
	--text: light-dark(#1c2326, #e6eaeb);
	--soft: light-dark(#5c686d, #9aa7ac);
	--rule: light-dark(#e2e5e3, #2d3539);
	--accent: light-dark(#0b7a6b, #4fd1bb);
	--cut: light-dark(#b4510f, #f2a260);
	--tint: color-mix(in srgb, var(--accent) 16%, transparent);
}
* { box-sizing: border-box; }
body {
	max-width: 1020px; margin: 0 auto; padding: 40px 16px; background: var(--page); color: var(--text);
	font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
h1 { margin: 4px 0; font-size: clamp(22px, 4vw, 34px); line-height: 1.2; letter-spacing: -0.02em; }
h1 em, .brand { color: var(--accent); font-style: normal; font-weight: 700; }
h2 { margin: 0 0 4px; font-size: 19px; }
h2, p, li span { overflow-wrap: anywhere; }
h4 { margin: 0; color: var(--accent); }
h5 { margin: 12px 0 4px; color: var(--soft); font-size: 13px; font-weight: 500; }
p { margin: 0; color: var(--soft); font-size: 14px; }
.lead { font-size: 17px; }
section { margin: 24px 0; padding: clamp(14px, 3vw, 26px); border: 1px solid var(--rule); border-radius: 12px; background: var(--card); }
.scroll { overflow-x: auto; }

table { width: 100%; margin-top: 14px; border-collapse: collapse; white-space: nowrap; }
th, td { padding: 6px 10px; border-bottom: 1px solid var(--rule); text-align: right; }
thead th { color: var(--soft); font-size: 13px; font-weight: 500; }
th:first-child { width: 26%; text-align: left; }
tbody th, td:nth-child(2) { font-weight: 600; }
tbody th, li { background: linear-gradient(var(--tint) 0 0) 0 50% / var(--share) 76% no-repeat; }

.tabs { position: relative; display: flex; flex-wrap: wrap; gap: 6px; margin-top: 24px; }
.tabs input { position: absolute; opacity: 0; }
.tabs label { padding: 4px 14px; border: 1px solid var(--rule); border-radius: 99px; cursor: pointer; }
input:checked + label { border-color: var(--accent); background: var(--accent); color: var(--card); font-weight: 600; }
input:focus-visible + label { outline: 2px solid var(--accent); outline-offset: 2px; }
.panel { display: none; order: 1; width: 100%; }
input:checked + label + .panel { display: block; }

figure { margin: 10px 0 16px; }
svg { display: block; width: 100%; min-width: 640px; fill: none; stroke-linejoin: round; }
svg text { fill: var(--soft); font-size: 12px; }
svg .grid { stroke: var(--rule); }
svg .alone { stroke: var(--soft); stroke-width: 1.3; opacity: 0.75; }
svg .size { stroke: var(--accent); stroke-width: 2; }
svg .area { fill: var(--tint); }
svg .blind { stroke: var(--cut); stroke-width: 1.5; }
circle { fill: var(--card); stroke: var(--accent); stroke-width: 2; }
a:hover circle, a:focus circle { fill: var(--accent); }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 20px; margin-top: 8px; color: var(--soft); font-size: 13px; }
.key::before { content: ""; display: inline-block; width: 16px; height: 2px; margin-right: 6px; background: var(--accent); vertical-align: middle; }
.key.alone::before { background: var(--soft); }
.key.blind::before { width: 2px; height: 10px; background: var(--cut); }
.key.dot::before { width: 6px; height: 6px; border: 2px solid var(--accent); border-radius: 50%; background: none; }

details { border-top: 1px solid var(--rule); font-size: 14px; }
summary { display: flex; flex-wrap: wrap; gap: 0 12px; padding: 6px 0; cursor: pointer; }
summary::before { content: "+"; width: 10px; color: var(--accent); }
[open] summary::before { content: "−"; }
summary b, summary span { min-width: 110px; }
summary time { margin-left: auto; color: var(--soft); }
.pass { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 16px 32px; padding: 6px 0 20px 22px; scroll-margin-top: 48px; }
.cut { --accent: var(--cut); --tint: color-mix(in srgb, var(--cut) 18%, transparent); }
ul { margin: 0; padding: 0; list-style: none; }
li { display: flex; justify-content: space-between; gap: 12px; padding: 2px 6px; font-size: 13px; }
</style>`;
