import type { Comparison, Tally } from "./comparison.ts";

/** The colours never saturate below this change, so that noise stays pale. */
const LEAST_SCALE = 0.05;

/** The change in the measure, for each height and width that the boards have. */
export function heatMap({ shapes, measure }: Comparison): string {
  const scale = Math.max(LEAST_SCALE, ...shapes.map(({ ratio }) => Math.abs((ratio ?? 1) - 1)));
  const [heights, widths] = [0, 1].map((axis) =>
    [...new Set(shapes.map(({ shape }) => Number(shape.split("x")[axis])))].sort((a, b) => a - b),
  );
  const cellAt = (height: number, width: number): string => {
    const tally = shapes.find(({ shape }) => shape === `${height}x${width}`);
    return tally ? heatCell(tally, scale, measure === "score" ? 1 : -1) : "<td></td>";
  };
  const rows = heights.map(
    (height) => `<tr><th scope="row">${height}</th>${widths.map((width) => cellAt(height, width)).join("")}</tr>`,
  );
  const headings = widths.map((width) => `<th scope="col">${width}</th>`).join("");
  return `<table class="map"><tr><th>h × w</th>${headings}</tr>\n${rows.join("\n")}</table>`;
}

/** `good` is the sign of a change for the better. */
function heatCell({ ratio, boards, wins, losses, ties }: Tally, scale: number, good: number): string {
  const gain = ratio === null ? Math.sign(wins - losses) * scale : good * (ratio - 1);
  const strength = (0.1 + (0.6 * Math.abs(gain)) / scale).toFixed(2);
  const label = ratio === null ? "no ratio" : `${ratio > 1 ? "+" : ""}${(100 * (ratio - 1)).toFixed(1)}%`;
  const style = gain === 0 ? "" : ` style="background: rgb(${gain > 0 ? "30 120 230" : "235 110 20"} / ${strength})"`;
  return `<td${style} title="wins ${wins}, losses ${losses}, ties ${ties}">${label}<small>n = ${boards}</small></td>`;
}
