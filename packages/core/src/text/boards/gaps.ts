// A blank that is not written.
import type { Cell, Grid, Row } from "../scan/cells.ts";
import { lastOf } from "../text.ts";

/** The least space between two cells that holds an empty one. */
const GAP = 3;

function withBlankAt(cells: readonly Cell[], x: number): Cell[] {
  return [...cells.slice(0, x), { ...cells[0], text: "_" }, ...cells.slice(x)];
}

/** The rows with a blank, if just one cell is missing from columns that otherwise line up. */
export function withGap(rows: readonly Row[]): Grid | undefined {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const full = rows.filter(({ cells }) => cells.length === width).map(({ cells }) => cells);
  const short = rows.find(({ cells }) => cells.length === width - 1);
  if (!short || full.length !== rows.length - 1) return undefined;
  const fits = (cell: Cell, x: number): boolean =>
    full.every((row) => cell.start < row[x].end && row[x].start < cell.end);
  const misfit = short.cells.findIndex((cell, x) => !fits(cell, x));
  const gap = misfit < 0 ? width - 1 : misfit;
  const linesUp = full[0].every(fits) && short.cells.slice(gap).every((cell, x) => fits(cell, gap + 1 + x));
  const shows = misfit >= 0 || (short.end >= lastOf(short.cells).end + 2 && (short.delimited || !short.kind));
  // Editors strip the spaces that end a line. Any other short row, like `db` below `hge`, has lost a tile somewhere.
  if (!linesUp || (!shows && (full[0][1].start === full[0][0].end || short.delimited || short.kind))) return undefined;
  const cells = rows.map((row) => (row === short ? withBlankAt(row.cells, gap) : row.cells));
  return { cells, unmarked: shows ? "gap" : "end" };
}

/** One long row with a blank, if it has one empty cell. */
export function withGapInRun({ cells, end, delimited }: Row): Cell[] | undefined {
  const starts = [...cells.map(({ start }) => start), end + 1];
  const gaps = [...starts.keys()].filter((x) => starts[x] - (cells[x - 1]?.end ?? -1) >= GAP);
  const inner = gaps.filter((x) => x > 0 && x < cells.length);
  const found = inner.length > 0 || !delimited ? inner : gaps;
  return found.length === 1 ? withBlankAt(cells, found[0]) : undefined;
}
