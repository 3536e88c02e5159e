import { rowsOf } from "../run/tables.ts";
import { chart } from "./chart.ts";
import type { Comparison } from "./comparison.ts";
import { heatMap } from "./heat-map.ts";
import { escaped, htmlTable } from "./html.ts";
import { plotsOf } from "./plots.ts";
import { boardRecords, type Ranking } from "./ranking.ts";
import { bandRows, facts, pairRows, rankingRows, rankingTitle, verdictSentence } from "./text-report.ts";
import { tracePlot } from "./trace-plot.ts";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1.5rem; }
dt { font-weight: 600; } dd { margin: 0; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { font-variant-numeric: tabular-nums; }
.map { border-spacing: 3px; text-align: center; }
.map td { min-width: 4.5rem; height: 2.8rem; border-radius: 4px; background: #8881; line-height: 1.2; }
.map small { display: block; }
.rows { width: 100%; border-collapse: collapse; text-align: right; white-space: nowrap; }
.rows :is(td, th) { padding: .2rem .5rem; border-bottom: 1px solid #8884; }
.rows .text { text-align: left; white-space: normal; }
svg text { font-size: 13px; fill: currentColor; } svg .grid { stroke: #8884; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.5rem; padding: 0; list-style: none; overflow-wrap: anywhere; }
summary { margin: 1rem 0; cursor: pointer; }`;

const TRACE_NOTE = `<p>A line runs from when every board has an answer within twice its last, to the last improvement.
A search plans for its limit, so a run with a shorter limit may do better than this one had by then.</p>`;

/** One page with no script and nothing to fetch. */
export function htmlReport(comparisons: readonly Comparison[], notes: readonly string[], ranking?: Ranking): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="slidewise compare">
<title>Slidewise comparison</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Slidewise comparison</h1>
${notes.map((note) => `<p>Note: ${escaped(note)}</p>`).join("\n")}
${comparisons.map(pairSection).join("\n")}
${ranking ? rankingSection(ranking) : ""}
</body>
</html>
`;
}

function pairSection(comparison: Comparison): string {
  return `<section>
<h2>${escaped(verdictSentence(comparison))}</h2>
<dl>${facts(comparison)
    .map(([name, value]) => `<dt>${escaped(name)}</dt><dd>${escaped(value)}</dd>`)
    .join("")}</dl>
${htmlTable(bandRows(comparison))}
<h3>Change in ${comparison.measure}, by height (down) and width (across)</h3>
<p>Blue favours the second, and orange the first. A cell holds few boards, so trust regions rather than cells.</p>
<div class="scroll">${heatMap(comparison)}</div>
<details><summary>Every board, from the greatest loss to the greatest win</summary>
${htmlTable(pairRows(comparison.pairs, comparison.measure), 2)}</details>
</section>`;
}

function rankingSection(ranking: Ranking): string {
  const plots = plotsOf(ranking.standings).map(
    (plot) => `<h3>Moves against ${escaped(plot.xTitle)}</h3>${chart(plot)}`,
  );
  const trace = tracePlot(ranking);
  return `<section>
<h2>${escaped(rankingTitle(ranking))}</h2>
${htmlTable(rankingRows(ranking), 2)}
${trace ? `<h3>Moves against time, as the search went on</h3>${chart(trace)}${TRACE_NOTE}` : ""}
${plots.join("\n")}
<p>A bar is the paired 95% interval against rank 1. A hollow point leaves out boards on which it failed, or
counts some of greedy's answers.</p>
<details><summary>Every board</summary>${htmlTable(rowsOf(boardRecords(ranking)), 4)}</details>
</section>`;
}
