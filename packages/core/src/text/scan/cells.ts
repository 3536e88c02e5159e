// Cuts a line into rows, and rows into cells. Nothing here decides what a cell means.
import { countOf } from "../text.ts";

export interface Row {
  /** Of its line, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Commas, semicolons, bars or tabs part its cells. */
  readonly delimited: boolean;
  /** Its text. Each field between delimiters is drawn one column wide, so that one rule finds every gap. */
  readonly outline: string;
}

/** A line as one row, and as the `rows` that it has if it is a whole board. */
export interface Rows extends Row {
  readonly rows: readonly Row[];
  /** It has several rows beyond doubt. Bars and commas may instead only group the tiles of one. */
  readonly marked: boolean;
}

/** What people write for the blank, beside 0. */
const BLANK_MARK = /^(?:_+|-+|[*.?□·]|-1(?:\.0*)?|none|null|nil|nan|blank|empty)$/i;
/** A slash always ends a row, but for the one in a spreadsheet's #DIV/0! or #N/A. */
const SLASH = /(?<!#[^\s\da-z,;_]{1,4})\//;
/** Each of these parts rows if most of its pieces hold several cells, and otherwise cells. The first that does wins. */
const SEPARATORS = [";", "\n", "|", ","];
const SEVERAL_CELLS = /[^\s,;|][\s,;|]+[^\s,;|]/;

export const isBlankMark = (text: string): boolean => BLANK_MARK.test(text);
export const isInteger = (text = ""): boolean => /^\d+$/.test(text);
export const cellsOf = (rows: readonly Row[]) => (rows.length === 1 ? rows[0].cells : rows.flatMap((it) => it.cells));

/** A whole number, as a spreadsheet or NumPy may write it, or else NaN. */
export function numberOf(text: string): number {
  const value = /^\+?\d+(?:\.\d*)?(?:e\+\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isInteger(value) ? value : Number.NaN;
}

/** Whether a word could be one cell of some board. */
export const isTile = (text: string): boolean => /^[a-z#]$/i.test(text) || numberOf(text) >= 0 || isBlankMark(text);

export function split(written: string, number: number): Rows {
  // Lists in brackets are rows, but brackets round single tiles, as in `[4][ ][3]`, are a frame.
  const areRows = written.split(/[[\](){}]/).some((part) => SEVERAL_CELLS.test(part));
  const text = written
    .replace(/^\s*(?:(\d+x\d+:)|[[({]+)/i, (_, gameId) => (gameId ? `${gameId} ` : ""))
    .replace(/[\])}][\s,;]*[[({]/g, areRows ? "/" : ",")
    .replace(/[[\](){}"'`]/g, " ")
    .replace(/^(\s*)\|(.*)\|\s*$/, "$1 $2");
  const piecesAt = (separator: string | RegExp): string[] => text.split(separator).filter((it) => /[^\s,;|]/.test(it));
  const shares = SEPARATORS.map(piecesAt).map((pieces) => {
    const several = countOf(pieces, (piece) => SEVERAL_CELLS.test(piece));
    return several > 1 ? several / pieces.length : 0;
  });
  const likeliest = SEPARATORS[shares.indexOf(1)] ?? SEPARATORS[shares.findIndex((share) => share >= 0.5)];
  const separator = SLASH.test(text) ? SLASH : likeliest;
  const rows = (separator ? piecesAt(separator) : [text]).map((piece) => rowOf(piece, number));
  const marked = rows.length > 1 && separator !== "|" && separator !== ",";
  return { ...(separator ? rowOf("", number) : rows[0]), cells: cellsOf(rows), rows, marked };
}

function rowOf(text: string, number: number): Row {
  const fields = text.split(/[,;|\t]/);
  const [delimited, drawn] = [fields.length > 1, fields.map((it) => it.match(/\S+/g)?.fill("x").join(" ") ?? " ")];
  return { number, cells: text.match(/[^\s,;|]+/g) ?? [], delimited, outline: delimited ? drawn.join(" ") : text };
}

/** One dash between tiles is the blank. Where there are more, as in `1-2-3`, they part the tiles. */
export function undashed(rows: readonly Row[]): readonly Row[] {
  const dashes = rows.flatMap(({ cells }) => cells.join(" ").match(/[^- ]-(?=[^- ])/g) ?? []);
  return dashes.length < 2 ? rows : rows.map(({ cells, number }) => rowOf(cells.join().replaceAll("-", ","), number));
}

/** How many tiles a row holds: its words, if they are tiles, and otherwise its characters. */
export function widthOf({ cells }: Row): number {
  const words = cells.flatMap((word) => word.split(/(?<=[\d#])-(?=[\d#])/));
  return countOf(words, isTile) > 1 ? words.length : words.join("").length;
}

/** The numbers of a line that could be a size or a count, or else none. */
export function numbersOn(line: Rows | undefined): number[] {
  const words = line && line.cells.length <= 2 && !line.marked ? line.cells.join("x") : "";
  return /^[1-9]\d{0,6}(?:x[1-9]\d?)?$/.test(words) ? words.split("x").map(Number) : [];
}
