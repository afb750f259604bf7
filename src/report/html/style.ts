export const STYLE = `
:root {
  --page: #ffffff; --panel: #f4f6f9; --ink: #1b2230; --muted: #5d6778; --rule: #dde2ea;
  --accent: #1f62c4; --warm: #b85c00; --alert: #b3261e; --above: #4f9be8; --below: #f0913a;
  --mark: #ffeaa0; --caution: #fff6e3; --good: #17753a;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12161d; --panel: #1b212b; --ink: #e7ebf2; --muted: #9da8ba; --rule: #2e3745;
    --accent: #78b0fa; --warm: #f0a553; --alert: #ff958c; --above: #2468bd; --below: #a34f0a;
    --mark: #54460f; --caution: #2b2312; --good: #6fd08f;
  }
}
* { box-sizing: border-box; }
html { background: var(--page); -webkit-text-size-adjust: 100%; }
body {
  max-width: 1120px; margin: 0 auto; padding: 28px 16px 64px; background: var(--page); color: var(--ink);
  font: 15px/1.5 -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; color: var(--muted); font-size: 14px; font-weight: 600; letter-spacing: 0.03em; }
h2 { margin: 0; font-size: 30px; line-height: 1.25; }
h3 { margin: 36px 0 8px; font-size: 20px; }
h4, p, ul, dl, dd, figure { margin: 0; }
ul { padding-left: 18px; }
a { color: var(--accent); text-underline-offset: 3px; }
code { font: 12.5px/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
mark { padding: 1px 0; border-radius: 2px; background: var(--mark); color: inherit; }
nav { display: flex; flex-wrap: wrap; gap: 4px 18px; margin-top: 16px; font-size: 14px; }
header nav { margin: 4px 0 28px; }
article + article { margin-top: 56px; padding-top: 40px; border-top: 3px solid var(--rule); }
.subtitle, .note, .about, .absent, small { color: var(--muted); }
.note { max-width: 52em; margin-bottom: 12px; }

dl { display: grid; grid-template-columns: 7.5em minmax(0, 1fr); gap: 10px 16px; }
dt { color: var(--muted); font-weight: 600; }
dd ul { padding: 0; list-style: none; }
dd li + li, .cautions li + li { margin-top: 4px; }
.findings, .cautions { margin-top: 16px; padding: 16px 20px; border-radius: 8px; background: var(--panel); }
.lead { font-size: 20px; line-height: 1.4; }
.lead + dl { margin-top: 14px; padding-top: 14px; border-top: 1px solid var(--rule); }
.meets { --verdict: var(--good); }
.unclear { --verdict: var(--warm); }
.fails { --verdict: var(--alert); }
.answer { border-left: 5px solid var(--verdict, var(--muted)); }
.answer .lead { font-size: 22px; font-weight: 600; }
.answer p + p { margin-top: 8px; font-size: 16px; }
.verdicts { display: grid; grid-template-columns: minmax(0, 1fr) 340px; gap: 8px 40px; margin-top: 16px; }
.verdicts table { font-size: 15px; }
.verdicts th > div { overflow-wrap: normal; }
.verdicts figure { max-width: 340px; margin: 8px 0 0; }
.verdicts .note { font-size: 13.5px; }
.verdicts .legend { margin: 4px 0 0; }
td.meets, td.unclear, td.fails { color: var(--verdict); font-weight: 600; }
.cautions { background: var(--caution); }
.cautions h4 { margin-bottom: 4px; color: var(--warm); }
.cautions li { white-space: pre-line; }
.signatures li { line-height: 1.3; margin-bottom: 4px; }

.scroll { overflow-x: auto; margin: 8px 0; }
table { min-width: 100%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px; border-bottom: 1px solid var(--rule); text-align: left; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
.figure { text-align: right; }
td.figure { white-space: nowrap; }
td > div { width: max-content; max-width: min(20em, 42vw); }
th > div { display: inline-block; width: max-content; max-width: 10em; }
tr > :first-child { position: sticky; left: 0; padding-left: 0; background: var(--page); }
@media (min-width: 1100px) {
  td > div, th > div { width: auto; }
  td:not(.figure) > div { min-width: 5em; }
}
details { border-top: 1px solid var(--rule); }
details:last-child { border-bottom: 1px solid var(--rule); }
summary { padding: 8px 0; font-weight: 600; cursor: pointer; }

figure { margin-bottom: 18px; break-inside: avoid; }
figcaption { margin-bottom: 4px; font-weight: 600; }
small { font-size: 13px; font-weight: 400; white-space: nowrap; }
.plot { display: block; width: 100%; height: auto; font-variant-numeric: tabular-nums; }
.plot + .plot { margin-top: 16px; }
.chart > div { display: none; }
@media (max-width: 579.98px) { .chart > .narrow { display: block; max-width: 440px; } }
@media (min-width: 580px) and (max-width: 859.98px) { .chart > .medium { display: block; } }
@media (min-width: 860px) { .chart > .wide { display: block; } }
.multiples { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr)); gap: 0 32px; }
.reach { margin-top: 6px; }
.reach figure { max-width: 400px; }
.reach figcaption { font-weight: 400; }
.multiples figure { align-self: end; }
.legend { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 20px; margin-bottom: 10px; color: var(--muted); font-size: 13px; }
.key { display: inline-block; margin-right: 6px; vertical-align: middle; }
.dot, .hollow { width: 10px; height: 10px; border: 1.5px solid var(--accent); border-radius: 50%; }
.dot { background: var(--accent); }
.alarm { width: 8px; height: 8px; background: var(--warm); }
.bar { width: 22px; height: 5px; border-radius: 3px; background: var(--accent); opacity: 0.4; }
.dashed { width: 22px; border-top: 2px dashed var(--muted); }
.dotted { width: 22px; border-top: 2px dotted var(--warm); }
.area { width: 12px; height: 12px; border: 1px solid var(--good); background: color-mix(in srgb, var(--good) 25%, transparent); }
.cross::before { content: "×"; color: var(--alert); font-size: 17px; font-style: normal; font-weight: 700; line-height: 1; }
.ramp { display: flex; border: 1px solid var(--rule); color: var(--ink); }
.ramp span { padding: 1px 10px; }

.mistake { margin-bottom: 12px; padding: 12px 16px; border-radius: 8px; background: var(--panel); font-size: 14px; }
.about { margin-bottom: 8px; font-size: 13px; }
.about strong { margin-right: 8px; color: var(--ink); }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px 24px; }
.edit { display: flex; gap: 10px; margin-bottom: 6px; padding-bottom: 6px; border-bottom: 1px solid var(--rule); font-size: 13px; }
.edit span { flex: none; color: var(--muted); }
.edit ul { padding: 0; list-style: none; }
.edit em { color: var(--alert); font-weight: 600; }
.statement { white-space: pre-wrap; }
.sides.long { grid-template-columns: minmax(0, 1fr); }
.reason { margin-top: 10px; padding-left: 10px; border-left: 2px solid var(--muted); white-space: pre-wrap; overflow-wrap: anywhere; }
.counterpart { margin-top: 10px; white-space: pre-wrap; }
.mistake details { margin-top: 10px; border-bottom: 0; }
.mistake summary { padding-bottom: 0; }
.sides ~ .about { margin: 10px 0 0; }
.mistake ol { margin: 0; padding-left: 26px; }
.mistake li::marker { color: var(--muted); }
.chunk { margin-top: 8px; padding: 8px 12px; border: 1px solid var(--rule); border-radius: 6px; background: var(--page); font-size: 13px; white-space: pre-wrap; }
.question { margin-bottom: 8px; font-style: italic; }
.role { margin-right: 8px; color: var(--muted); font-size: 13px; }
summary span { color: var(--muted); font-weight: 400; }
.filters { display: flex; flex-wrap: wrap; gap: 8px 24px; margin-bottom: 12px; }
.filters label { max-width: 100%; color: var(--muted); }
select { display: block; width: 20em; max-width: 100%; padding: 6px; font: inherit; }
@media screen { .cases { max-height: 75vh; overflow-y: auto; } }

@media (max-width: 959.98px) { .verdicts { grid-template-columns: minmax(0, 1fr); } }

@media (max-width: 579.98px) {
  h2 { font-size: 24px; }
  .lead, .answer .lead { font-size: 18px; }
  .answer p + p { font-size: 15px; }
  .verdicts table { font-size: 12.5px; }
  .verdicts th, .verdicts td { padding: 5px 3px; }
  .verdicts tr > :nth-child(n + 6), .verdicts .aside { display: none; }
  .verdicts td:nth-child(3) { white-space: normal; }
  .verdicts th > div { width: min-content; }
  .verdicts td:first-child > div { width: auto; min-width: 6.5em; }
  .findings, .cautions, .mistake { padding: 12px; }
  dl, .sides { grid-template-columns: minmax(0, 1fr); }
  dl { gap: 2px; }
  dd + dt { margin-top: 10px; }
  .statement + .statement { padding-top: 12px; border-top: 1px solid var(--rule); }
}
`;
