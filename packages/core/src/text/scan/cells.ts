// Cuts a line into rows, and rows into cells. Nothing here decides what a cell means.
import { countOf } from "../text.ts";

/** A word, and the columns of text that it covers. */
export interface Cell {
  readonly text: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** Where its text ends, with any empty cell after the last word. */
  readonly end: number;
  /** Commas, semicolons, bars or tabs part its cells. */
  readonly delimited: boolean;
  /** A `listed` row is in brackets, and a `parted` one shares its line. Neither lines up with others. */
  readonly kind?: "listed" | "parted";
}

export interface Rows {
  /** The whole line as one row. */
  readonly run: Row;
  /** The line's rows, if it is a whole board. */
  readonly rows: readonly Row[];
  /** It has several rows beyond doubt. Bars and commas may instead only group the tiles of one. */
  readonly marked: boolean;
}

export interface Grid {
  readonly cells: readonly (readonly Cell[])[];
  /** The rows are not written: a run is `folded` by its size or into a square, or else its shape is `open`. */
  readonly shape?: "folded" | "open";
  /** The blank was put in a `gap` that shows, or at the `end` of a short row. */
  readonly unmarked?: "gap" | "end";
  readonly tentative?: boolean;
}

/** What people write for the blank, beside 0. */
const BLANK_MARK = /^(?:_+|-+|[*.?□·]|-1(?:\.0*)?|none|null|nil|nan|blank|empty)$/i;
const BRACKET = /[[\](){}]/;
/** One list ends and the next begins. */
const BETWEEN_LISTS = /[\])}][\s,;]*[[({]/g;
/** Each of these parts rows if most of its pieces hold several cells, and otherwise cells. The first that does wins. */
const SEPARATORS = [";", "\n", "|", ","];
const SEVERAL_CELLS = /[^\s,;|][\s,;|]+[^\s,;|]/;

export const isBlankMark = (text: string): boolean => BLANK_MARK.test(text);
export const isInteger = (text = ""): boolean => /^\d+$/.test(text);
export const textsOf = ({ cells }: Row): string[] => cells.map(({ text }) => text);

/** A whole number, as a spreadsheet or NumPy may write it, or else NaN. */
export function numberOf(text: string): number {
  const value = /^\+?\d+(?:\.\d*)?(?:e\+\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isInteger(value) ? value : Number.NaN;
}

/** Whether a word could be one cell of some board. */
export const isTile = (text: string): boolean => /^[a-z#]$/i.test(text) || numberOf(text) >= 0 || isBlankMark(text);

export function split(text: string, line: number): Rows {
  const bare = (part: string): string => part.replace(/[[\](){}"'`]/g, " ").replace(/^(\s*)\|(.*)\|\s*$/, "$1 $2");
  const spaced = text.replace(/^\s*\d+x\d+:/i, "$& ");
  const opening = /^[\s\d]*[[({]/.exec(spaced)?.[0].length;
  if (opening === undefined) return splitBare(bare(spaced), line);
  // Brackets round single tiles, as in `[4][ ][3]`, are a frame.
  const isFrame = !/[[({]\s*[[({]/.test(text) && !text.split(BRACKET).some((part) => SEVERAL_CELLS.test(part));
  if (isFrame && !/["']/.test(text)) return splitBare(bare(text.replace(BETWEEN_LISTS, ",")), line);

  const closing = Math.max(opening, ...[..."])}"].map((bracket) => spaced.lastIndexOf(bracket)));
  const inner = splitBare(bare(spaced.slice(opening, closing).replace(BETWEEN_LISTS, "/")), line, "listed");
  const [before, after] = [spaced.slice(0, opening), spaced.slice(closing)].map((part) => rowOf(bare(part), line));
  const rows = [before, ...inner.rows, after].filter(({ cells }) => cells.length > 0);
  if (before.cells.length + after.cells.length === 0) return inner;
  return { run: { ...inner.run, cells: rows.flatMap(({ cells }) => cells) }, rows, marked: true };
}

function splitBare(text: string, line: number, kind?: "listed"): Rows {
  const piecesAt = (separator: string | RegExp): string[] =>
    text.split(separator).filter((piece) => /[^\s,;|]/.test(piece));
  const shareOf = (separator: string): number => {
    const several = countOf(piecesAt(separator), (piece) => SEVERAL_CELLS.test(piece));
    return several > 1 ? several / piecesAt(separator).length : 0;
  };
  // A slash always ends a row, but for the one in a spreadsheet's #DIV/0! or #N/A.
  const slash = /(?<!#[^\s\da-z,;]{1,4})\//;
  const separator = slash.test(text)
    ? slash
    : (SEPARATORS.find((it) => shareOf(it) === 1) ?? SEPARATORS.find((it) => shareOf(it) >= 0.5));
  const rows = separator
    ? piecesAt(separator).map((it) => rowOf(it, line, kind ?? "parted"))
    : [rowOf(text, line, kind)];
  const run = separator ? { ...rowOf("", line, kind), cells: rows.flatMap(({ cells }) => cells) } : rows[0];
  return { run, rows, marked: rows.length > 1 && separator !== "|" && separator !== "," };
}

/** A field between delimiters is given the columns that a one-letter word would have, so one rule finds every gap. */
function rowOf(text: string, line: number, kind?: Row["kind"]): Row {
  const fields = text.split(/[,;|\t]/);
  const delimited = fields.length > 1;
  const cells = fields.flatMap((field, column) =>
    [...field.matchAll(/\S+/g)].map(({ 0: word, index }) => {
      const start = delimited ? 2 * column : index;
      return { text: word, line, start, end: start + (delimited ? 1 : word.length) };
    }),
  );
  return { cells, end: delimited ? 2 * fields.length - 1 : text.length, delimited, kind };
}

/** A cell for each character, as in `hot` or `708`. */
export function characters(cells: readonly Cell[]): Cell[] {
  return cells.flatMap(({ text, line, start }) =>
    [...text].map((character, at) => ({ text: character, line, start: start + at, end: start + at + 1 })),
  );
}

/** One dash between tiles is the blank. Where there are more, as in `1-2-3`, they part the tiles. */
export function undashed(rows: readonly Row[]): readonly Row[] {
  const dashes = rows.flatMap(({ cells }) => cells.flatMap(({ text }) => text.match(/[^-]-(?=[^-])/g) ?? []));
  if (dashes.length < 2) return rows;
  const parts = rows.map((row) => rowOf(textsOf(row).join().replaceAll("-", ","), row.cells[0].line, row.kind));
  return parts.every(({ cells }) => cells.length > 0) ? parts : rows;
}

/** How many tiles a row holds: its words, if they are tiles, and otherwise its characters. */
export function widthOf(row: Row): number {
  const words = undashed([row]).flatMap(textsOf);
  return countOf(words, isTile) > 1 ? words.length : words.join("").length;
}

/** The rows without their first `amount` cells. */
export function skip(rows: readonly Row[], amount: number): Row[] {
  let left = amount;
  return rows.flatMap((row) => {
    const cells = row.cells.slice(left);
    left -= row.cells.length - cells.length;
    return cells.length > 0 ? [{ ...row, cells }] : [];
  });
}
