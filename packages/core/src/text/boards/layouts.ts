// The ways in which tiles lie. Each places every cell that it is given, so a slip shows as a misfit.
import type { Size } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import { isBlankMark, isTile, type Row } from "../scan/cells.ts";
import { countOf, SIDES } from "../text.ts";

export interface Layout extends Size {
  readonly grid: readonly (readonly string[])[];
  /** How many rows are of another width, too many or too few. */
  readonly misfit: number;
  /** The rows are not written: a run is `folded` by its size or into a square, or else its shape is `open`. */
  readonly shape?: "folded" | "open";
  /** The blank was put in a `gap` that shows, or at the `end` of a short row. */
  readonly unmarked?: "gap" | "end";
  /** It is so far-fetched that it counts only if its tiles are a standard set. */
  readonly tentative?: boolean;
}

/** `isMarked` says that some cell looks like the blank. */
type Form = (rows: readonly Row[], cells: readonly string[], size: Size | undefined, isMarked: boolean) => Layout[];

const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean => 2 * countOf(items, test) >= items.length;
const isWord = ({ cells }: Row): boolean => cells.length === 1 && cells[0].length > 1;
const withBlankAt = (cells: readonly string[], x: number): string[] => [...cells.slice(0, x), "_", ...cells.slice(x)];

export const FORMS: readonly Form[] = [
  // `1 2 3` above `4 0 5`, or `hot` above `_at`
  (rows, cells, size, isMarked) => {
    if (rows.length < 2 || (cells.length === rows.length && !most(rows, isWord))) return [];
    // Several words in each row are columns of notes, or whole boards, unless a size says that they are groups.
    const isGrouped = rows.every(({ cells }) => cells.length > 1) || rows.some((it) => it.delimited && it.cells[1]);
    const isPacked = (size || !isGrouped) && (most(rows, isWord) || !most(rows, (it) => countOf(it.cells, isTile) > 1));
    const grid = rows.map(({ cells }) => (isPacked || /^[a-z_]+$/i.test(`${cells}`) ? [...cells.join("")] : cells));
    const hasBlank = isMarked || (isPacked && grid.flat().some((cell) => /[0#]/.test(cell) || isBlankMark(cell)));
    return (!hasBlank && withGap(rows, grid, isPacked, size)) || measured(grid, size);
  },
  // `123405678`, or digits in uneven groups, which a slip may have left of `123 405 678`
  (rows, cells, size) => {
    if (cells.length === 1) return folds([...cells[0]], size);
    const isUneven = rows.length === 1 && cells.length < 9 && cells.some((it) => it.length !== cells[0].length);
    const layouts = isUneven && cells.every(isTile) ? folds([...cells.join("")], size).filter((it) => !it.misfit) : [];
    return layouts.map((it) => ({ ...it, tentative: true, shape: size ? "folded" : "open" }));
  },
  // `hot _at`
  (rows, cells, size) => {
    if (rows.length > 1 || cells.length < 2 || !most(cells, ({ length }) => length > 1)) return [];
    const grid = cells.map((word) => [...word]);
    return measured(grid, size, { tentative: !size && cells.every(isTile) });
  },
  // `1 2 3 4 0 5 6 7 8`, or a tile a line
  (rows, cells, size, isMarked) => {
    const isColumn = cells.length < 1.25 * rows.length && countOf(cells, isTile) >= 0.875 * cells.length;
    if (cells.length === 1 || (rows.length > 1 && !(isColumn && rows[0].number !== rows[1].number))) return [];
    const isWhole = size ? cells.length === size.height * size.width : Number.isInteger(Math.sqrt(cells.length));
    if (rows.length !== 1 || isWhole || isMarked) return folds(cells, size);
    // One empty cell shows as a wide space between two others, or else as an empty field at an end.
    const [{ outline, delimited }] = rows;
    const gap = /(?<=\S) {3,}(?=\S)/;
    const [, after, another] = outline.split(delimited && !gap.test(outline) ? /^ {2}| {2}$/ : gap);
    if (after === undefined || another !== undefined) return folds(cells, size);
    const run = withBlankAt(cells, cells.length - (after.match(/\S+/g)?.length ?? 0));
    return folds(run, size).map((layout) => ({ ...layout, unmarked: "gap" }));
  },
];

/** Without a size, the width is the median, which one slip does not move. Of two rows, either may be right. */
function measured(grid: Layout["grid"], size?: Size, details?: Partial<Layout>): Layout[] {
  const lengths = grid.map(({ length }) => length).sort((a, b) => a - b);
  const height = size?.height ?? grid.length;
  const widths = size ? [size.width] : new Set([lengths[grid.length >> 1], lengths[(grid.length - 1) >> 1]]);
  return [...widths].map((width) => {
    const misfit = countOf(grid.slice(0, height), ({ length }) => length !== width) + Math.abs(grid.length - height);
    const [isLarge, isThin] = [Math.max(height, width) > MAX_SIDE, Math.min(height, width) < 2];
    return { grid, height, width, misfit: isLarge ? 1 : misfit + Number(isThin), ...details };
  });
}

/** A run has the size that is known, or else is square. Failing both it has every shape that it fills, or nearly a square. */
function folds(run: readonly string[], size?: Size): Layout[] {
  const fold = (height: number, width: number, shape: Layout["shape"]): Layout[] => {
    const length = Math.ceil(run.length / Math.max(1, width));
    const grid = Array.from({ length }, (_, y) => run.slice(y * width, (y + 1) * width));
    return measured(grid, { height, width }, { shape });
  };
  const side = Math.round(Math.sqrt(run.length));
  if (size || side ** 2 === run.length) return fold(size?.height ?? side, size?.width ?? side, "folded");
  const heights = SIDES.filter((height) => isSide(run.length / height));
  return [...heights.flatMap((height) => fold(height, run.length / height, "open")), ...fold(side, side, "open")];
}

/** The grid with a blank, if just one cell is missing from columns that otherwise line up. */
function withGap(rows: readonly Row[], grid: Layout["grid"], isPacked: boolean, size?: Size): Layout[] | undefined {
  const full = grid.reduce((widest, { length }, y) => (length >= grid[widest].length ? y : widest), 0);
  const columns = [...rows[full].outline.matchAll(isPacked ? /\S/g : /\S+/g)];
  if (grid.flat().length !== grid.length * columns.length - 1) return undefined;
  const [gap, another] = rows.flatMap(({ outline }, y) =>
    columns.flatMap(({ 0: word, index }, x) => (outline.slice(index, index + word.length).trim() ? [] : { x, y })),
  );
  if (!gap || another || grid[gap.y].length === columns.length) return undefined;
  const { outline, delimited, number } = rows[gap.y];
  const mayEnd = gap.x < columns.length - 1 || delimited || number !== rows[full].number;
  const shows = outline.length > columns[gap.x].index;
  // Editors strip the spaces that end a line. Any other short row, like `db` below `hge`, has lost a tile somewhere.
  if (!mayEnd || (!shows && (isPacked || delimited))) return undefined;
  const mended = grid.map((cells, y) => (y === gap.y ? withBlankAt(cells, gap.x) : cells));
  return measured(mended, size, { unmarked: shows ? "gap" : "end" });
}
