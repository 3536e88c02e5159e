import type { Comparison, Tally } from "./comparison.ts";
import { facts, PAIR_HEADINGS, pairRow, verdictSentence } from "./text-report.ts";

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The colours never saturate below this change, so that noise stays pale. */
const LEAST_SCALE = 0.05;

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 54rem; margin: 2rem auto; padding: 0 1rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1.5rem; }
dt { font-weight: 600; } dd { margin: 0; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { width: 100%; font-variant-numeric: tabular-nums; }
.map { table-layout: fixed; min-width: 40rem; border-spacing: 3px; text-align: center; }
.map td { height: 2.8rem; border-radius: 4px; background: #8881; line-height: 1.2; }
.map small { display: block; }
.pairs { border-collapse: collapse; text-align: right; }
.pairs :is(td, th) { padding: .2rem .5rem; border-bottom: 1px solid #8884; }
.pairs :is(td, th):first-child { text-align: left; overflow-wrap: anywhere; }
summary { margin: 1rem 0; cursor: pointer; }`;

function escaped(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One page with no script and nothing to fetch. */
export function htmlReport(comparisons: readonly Comparison[], notes: readonly string[]): string {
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
${notes.map((note) => `<p>Note: ${escaped(note)}.</p>`).join("\n")}
${comparisons.map(section).join("\n")}
</body>
</html>
`;
}

function section(comparison: Comparison): string {
  const row = (tag: string, cells: (string | number)[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  return `<section>
<h2>${escaped(verdictSentence(comparison))}</h2>
<dl>${facts(comparison)
    .map(([name, value]) => `<dt>${escaped(name)}</dt><dd>${escaped(value)}</dd>`)
    .join("")}</dl>
<h3>Change in score, by height (down) and width (across)</h3>
<p>Blue favours the second, and orange the first. A cell holds few boards, so trust regions rather than cells.</p>
<div class="scroll">${heatMap(comparison)}</div>
<details><summary>Every board, from the greatest loss to the greatest win</summary>
<table class="pairs">${row("th", PAIR_HEADINGS)}
${comparison.pairs.map((pair) => row("td", pairRow(pair))).join("\n")}
</table></details>
</section>`;
}

function heatMap({ shapes }: Comparison): string {
  const scale = Math.max(LEAST_SCALE, ...shapes.map(({ ratio }) => Math.abs((ratio ?? 1) - 1)));
  const rows = SIDES.map((height) => {
    const cells = SIDES.map((width) => shapes.find(({ shape }) => shape === `${height}x${width}`));
    return `<tr><th scope="row">${height}</th>${cells.map((cell) => (cell ? heatCell(cell, scale) : "<td></td>")).join("")}</tr>`;
  });
  const widths = SIDES.map((width) => `<th scope="col">${width}</th>`).join("");
  return `<table class="map"><tr><th>h × w</th>${widths}</tr>\n${rows.join("\n")}</table>`;
}

function heatCell({ ratio, secondScore, boards, wins, losses, ties }: Tally, scale: number): string {
  const change = ratio === null ? Math.sign(secondScore) * scale : ratio - 1;
  const colour = `rgb(${change > 0 ? "30 120 230" : "235 110 20"} / ${(0.1 + (0.6 * Math.abs(change)) / scale).toFixed(2)})`;
  const label = ratio === null ? "from 0" : `${change > 0 ? "+" : ""}${(100 * change).toFixed(1)}%`;
  const style = change === 0 ? "" : ` style="background: ${colour}"`;
  return `<td${style} title="wins ${wins}, losses ${losses}, ties ${ties}">${label}<small>n = ${boards}</small></td>`;
}
