// The grammar of one board. Each way to match it is a reading, and choose.ts picks among them.
//
//   board = [index] [size] tiles [reference]         layouts.ts has the tiles
//   size  = height width | HxW | WxH ":" | side
import type { Size } from "../../puzzle/errors.ts";
import { isSide } from "../../puzzle/validate.ts";
import type { ReadOptions } from "../read-options.ts";
import { cellsOf, isBlankMark, isInteger, type Row, type Rows, undashed } from "../scan/cells.ts";
import type { Source } from "../scan/sources.ts";
import { lastOf } from "../text.ts";
import { FORMS, type Layout } from "./layouts.ts";

/** Rows of tiles, and the numbers that stood round them. */
interface Draft extends Pick<Layout, "tentative"> {
  readonly rows: readonly Row[];
  readonly index?: number;
  readonly size?: Size;
  readonly reference?: number;
}

export type Reading = Draft & Layout;

/** In a list, what stood round the board before this one. */
export type Previous = Pick<Draft, "index" | "reference">;
export type Setting = ReadOptions & { readonly previous?: Previous };

const LETTERS = /^(?:[^a-z\d]*[a-z]){2}\D*$/i;
/** Whether letters follow the first `amount` cells. Beside them, a number cannot be a tile. */
const lettersAfter = (rows: readonly Row[], amount: number): boolean => LETTERS.test(`${cellsOf(rows).slice(amount)}`);

export function readingsOf(lines: readonly (Source & Rows)[], setting: Setting): Reading[] {
  const [first, isAlone] = [lines[0], lines.length === 1];
  const rows = skip(undashed(lines.flatMap((line) => (isAlone || line.marked ? line.rows : line))), 0);
  if (rows.length === 0) return [];
  let drafts = references(rows, lines, setting);
  // All that is in brackets is tiles.
  if (!/^[[({]/.test(first.text)) drafts = drafts.flatMap((it) => indexes(it, isAlone, setting)).flatMap(sizes);
  // Bars, commas and semicolons that leave uneven rows may only part the tiles of a run.
  const isLoose = isAlone && !/[/[({]/.test(first.text) && rows.some((it) => it.cells.length !== rows[0].cells.length);
  if (isLoose) drafts.push(...sizes({ rows: [first] }).map((it) => ({ ...it, tentative: first.marked || !it.size })));
  return drafts.flatMap((draft) => {
    const cells = cellsOf(draft.rows);
    const isMarked = cells.some((cell) => [setting.blank, "0", "#"].includes(cell) || isBlankMark(cell));
    // Two guesses never prop each other up, and any four numbers fill a square.
    const isVague = (it: Layout): unknown => it.tentative || it.shape === "open" || (it.shape && it.width === 2);
    return FORMS.flatMap((form) => form(draft.rows, cells, draft.size ?? setting.size, isMarked))
      .filter((layout) => !draft.tentative || draft.size || setting.size || !isVague(layout))
      .map((layout) => ({ ...draft, ...layout, tentative: draft.tentative || layout.tentative }));
  });
}

/** `| 57` is a reference length. So is a last number after letters, and in a list it may be one after numbers. */
function references(rows: readonly Row[], lines: readonly Source[], { previous }: Setting): Draft[] {
  const [{ cells, outline }, { text }, number] = [lastOf(rows), lastOf(lines), lastOf(cellsOf(rows))];
  const rest = { ...lastOf(rows), cells: cells.slice(0, -1), outline: outline.trimEnd().replace(/(?<!\S)\S+$/, "") };
  const cut = skip([...rows.slice(0, -1), rest], 0);
  if (!isInteger(number) || /[\])}]$/.test(text) || cut.length === 0) return [{ rows }];
  const draft = { rows: cut, reference: Number(number), tentative: ![0, 2, 3].some((at) => lettersAfter(cut, at)) };
  const [head, ...pieces] = text.split("|");
  const isBarred = pieces.pop()?.trim() === number && head.trim().length > 2;
  const isOnlyBar = lines.every((line) => line.text.split("|").length === (line.text === text ? 2 : 1));
  if (isBarred && isOnlyBar && head.length > number.length) return [{ ...draft, tentative: false }];
  // After rows of two between bars, it may be a row that has lost a tile.
  if (isBarred) return [{ rows }, { ...draft, tentative: draft.tentative && lastOf(cut).cells.length <= 2 }];
  const mayBeBare = lines.length === 1 && (previous || !draft.tentative) && (rows.length === 1 || cells.length > 1);
  return mayBeBare ? [{ rows }, draft] : [{ rows }];
}

/** A line of a list may begin with its number, and so may a run copied from one. A `1` above rows is a count of one. */
function indexes(draft: Draft, isAlone: boolean, { previous }: Setting): Draft[] {
  const [{ cells }, below] = draft.rows;
  const tentative = isAlone && ![1, 3].some((at) => lettersAfter(draft.rows, at));
  const isIndex = isInteger(cells[0]) && cells.length > 1 && (previous || (tentative && !below));
  const mayBegin = isAlone ? isIndex : `${cells}` === "1" && below;
  return mayBegin ? [draft, { ...draft, rows: skip(draft.rows, 1), index: Number(cells[0]), tentative }] : [draft];
}

/** Each way to read a size from the first words, and then the reading without one. */
function sizes(draft: Draft): Draft[] {
  const [{ cells, number }, below] = draft.rows;
  const sized = (length: number, height: string, width = height, tentative = draft.tentative): Draft => {
    return { ...draft, rows: skip(draft.rows, length), size: { height: +height, width: +width }, tentative };
  };
  const length = below && /^\d+,x,\d+$/i.test(`${cells}`) ? 3 : 1;
  const [crossed, one, other, colon] = /^(\d+)x(\d+)(:?)$/i.exec(cells.slice(0, length).join("")) ?? [];
  // With a colon it is a game ID of Simon Tatham's Fifteen, whose width is first. Otherwise either side may be.
  if (colon && !below) return [sized(1, other, one)];
  if (crossed) return [sized(length, one, other), sized(length, other, one), draft];
  const [first, second = below?.cells.join() ?? ""] = cells;
  if (!/^[1-9]\d*$/.test(first)) return [draft];
  // Among numbers a size looks like tiles. Before letters it can be nothing else, and nor can `33 2` alone.
  const isAll = cells.length === 2 && !below && (first.length !== second.length || first === second);
  if (cells[1] && isInteger(second) && (isAll || lettersAfter(draft.rows, 2))) return [sized(2, first, second)];
  // A slash after two numbers ends a row, as it does after the others.
  const isRow = cells.length === 2 && second === "2" && below?.number === number;
  const isAbove = cells.length === 1 && below?.number > number && isSide(+first);
  return [
    ...(isSide(+first) && isSide(+second) ? [sized(2, first, second, draft.tentative || isRow)] : []),
    ...(isAbove || (draft.index === undefined && lettersAfter(draft.rows, 1)) ? [sized(1, first)] : []),
    draft,
  ];
}

/** The rows without their first `amount` cells, and without those that have none. */
function skip(rows: readonly Row[], amount: number): Row[] {
  let left = amount;
  return rows.flatMap((row) => {
    const taken = Math.min(left, row.cells.length);
    left -= taken;
    const outline = taken ? row.outline.replace(new RegExp(`(?:\\s*\\S+ ?){${taken}}`, "y"), "") : row.outline;
    return taken < row.cells.length ? [{ ...row, cells: row.cells.slice(taken), outline }] : [];
  });
}
