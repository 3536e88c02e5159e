// The ways in which tiles lie. Each places every cell that it is given, so a slip shows as a misfit.
import type { Size } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import { type Cell, characters, type Grid, isBlankMark, isTile, type Row, textsOf } from "../scan/cells.ts";
import { countOf } from "../text.ts";
import { withGap, withGapInRun } from "./gaps.ts";

/** `misfit` is how many cells and rows are too many or too few. */
export type Layout = Grid & Size & { readonly misfit: number };

type Form = (given: { rows: readonly Row[]; cells: readonly Cell[]; size?: Size; blank?: string }) => Grid[];

const isLong = ({ text }: Cell): boolean => text.length > 1;
const isWord = ({ cells }: Row): boolean => cells.length === 1 && isLong(cells[0]);
const isSpelt = (row: Row): boolean => countOf(textsOf(row), isTile) > 1;
const packed = (row: Row): Row => ({ ...row, cells: characters(row.cells) });
/** The majority decides, so that a stray row is the one blamed. */
const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean => 2 * countOf(items, test) >= items.length;

const FORMS: readonly Form[] = [
  // `1 2 3` above `4 0 5`, or `hot` above `_at`
  ({ rows, cells, size, blank }) => {
    if (rows.length < 2 || (cells.length === rows.length && !most(rows, isWord))) return [];
    const spelt = rows.map((row) => (isWord(row) && /^[a-z_]+$/i.test(row.cells[0].text) ? packed(row) : row));
    if (most(rows, isSpelt) && !most(rows, isWord)) return [gridOf(spelt, blank)];
    // Several words in each row are columns of notes, or whole boards, unless a size says that they are groups.
    const isGrouped = rows.every(({ cells }) => cells.length > 1) || rows.some((it) => it.delimited && it.cells[1]);
    return [gridOf(isGrouped && !size ? rows : rows.map(packed), blank)];
  },
  // `123405678`
  ({ cells, size }) => (cells.length === 1 ? folds(characters(cells), size) : []),
  // `hot _at`
  ({ rows, cells, size }) => {
    const tentative = !size && cells.every(({ text }) => isTile(text));
    const areRows = rows.length === 1 && cells.length > 1 && most(cells, isLong);
    return areRows ? [{ cells: cells.map((cell) => characters([cell])), tentative }] : [];
  },
  // `1 2 3 4 0 5 6 7 8`, or a tile a line
  ({ rows, cells, size, blank }) => {
    const isColumn =
      !rows[0]?.kind &&
      cells.length < 1.25 * rows.length &&
      8 * countOf(cells, ({ text }) => !isTile(text)) <= cells.length;
    if (cells.length === 1 || (rows.length > 1 && !isColumn)) return [];
    const isWhole = size ? cells.length === size.height * size.width : Number.isInteger(Math.sqrt(cells.length));
    const run = rows.length === 1 && !isWhole && !hasBlank(cells, blank) && withGapInRun(rows[0]);
    return run ? folds(run, size).map((grid) => ({ ...grid, unmarked: "gap" })) : folds(cells, size);
  },
];

export function layoutsOf(rows: readonly Row[], size: Size | undefined, blank: string | undefined): Layout[] {
  const cells = rows.flatMap((row) => row.cells);
  return FORMS.flatMap((form) => form({ rows, cells, size, blank })).map((grid) => {
    const lengths = grid.cells.map(({ length }) => length);
    // The median, which one slip does not move.
    const median = [...lengths].sort((a, b) => a - b)[lengths.length >> 1];
    const { height, width } = size ?? { height: lengths.length, width: median };
    const inRows = lengths.reduce((sum, length) => sum + Math.abs(length - width), 0);
    const misfit = inRows + Math.abs(lengths.length - height) + (isSide(height) && isSide(width) ? 0 : 1);
    return { ...grid, height, width, misfit };
  });
}

function hasBlank(cells: readonly Cell[], blank?: string): boolean {
  return cells.some(({ text }) => [blank, "0", "#"].includes(text) || isBlankMark(text));
}

function gridOf(rows: readonly Row[], blank?: string): Grid {
  const cells = rows.map((row) => row.cells);
  return (!hasBlank(cells.flat(), blank) && withGap(rows)) || { cells };
}

/** A run has the size that is known, or else is square. Failing both it has every shape that it fills, or one row. */
function folds(run: readonly Cell[], size?: Size): Grid[] {
  const fold = (width: number): Cell[][] =>
    Array.from({ length: Math.ceil(run.length / width) }, (_, y) => run.slice(y * width, (y + 1) * width));
  const side = size?.width ?? Math.sqrt(run.length);
  if (Number.isInteger(side)) return [{ cells: fold(Math.max(1, side)), shape: "folded" }];
  const widths = [...Array(MAX_SIDE + 1).keys()].filter((width) => isSide(width) && isSide(run.length / width));
  return (widths.length > 0 ? widths.reverse() : [run.length]).map((width) => ({ cells: fold(width), shape: "open" }));
}
