import { type Row, rowOf } from "./cells.ts";

/** What one line of text holds. */
export interface Content {
  readonly rows: readonly Row[];
  /** The rows between its bars, if it is a whole board. In a line of a grid, bars only group the tiles. */
  readonly barredRows?: readonly Row[];
  /** The number after a `|`. */
  readonly reference?: number;
}

const BRACKET = /[[\](){}]/g;
/** One list ends and the next begins. */
const BETWEEN_LISTS = /[\])}][\s,;]*[[({]/g;
const spaces = (text: string): string => " ".repeat(text.length);

/** Cuts a line into rows and cells. Its columns stay where they were, since a gap in them may be the blank. */
export function contentOf(line: string): Content {
  const bar = line.lastIndexOf("|");
  const [before, after] = [line.slice(0, bar), line.slice(bar + 1).trim()];
  const hasReference = bar > 0 && /^\d+$/.test(after) && couldBeBoard(before) && !lacksLastTile(before);
  const text = withoutLabel(hasReference ? before : line);
  const rows = rowsIn(text);
  const barredRows = rows.length === 1 && text.includes("|") ? evenRowsBetweenBars(text) : undefined;
  return { rows, barredRows, reference: hasReference ? Number(after) : undefined };
}

function rowsIn(text: string): Row[] {
  const rows = /^[\s\d]*[[({]/.test(text) ? bracketedRows(text) : plainRows(text, false);
  return rows.filter(({ cells }) => cells.length > 0);
}

function evenRowsBetweenBars(text: string): Row[] | undefined {
  const rows = rowsIn(text.replaceAll("|", "/"));
  const areEven = rows.every(({ cells }) => cells.length > 1 && cells.length === rows[0].cells.length);
  return rows.length > 1 && areEven ? rows : undefined;
}

/** Enough for a whole board, with any bars in it between rows and not between tiles. */
function couldBeBoard(text: string): boolean {
  const sizes = text.split("|").map((piece) => piece.match(/[^\s,;/]+/g)?.length ?? 0);
  if (sizes.length > 1) return sizes.every((size) => size > 1) && !text.includes("/");
  return sizes[0] >= 4 || /[a-z]_|_[a-z]|\w{9}|\w{3}\/\w{3}/i.test(text);
}

/** In `2 2 1|2 0|3` the bars are inside rows of two, though they seem to part such rows, and the size needs the 3. */
function lacksLastTile(text: string): boolean {
  const pieces = text.split("|").map((piece) => piece.match(/[^\s,;"]+/g) ?? []);
  const [[height, width, ...tiles], ...rest] = pieces;
  return (
    Number(height) === pieces.length && width === "2" && tiles.length === 1 && rest.every(({ length }) => length === 2)
  );
}

/** Drops `Start:`, `board = np.array` or `12.` from before the tiles. */
export function withoutLabel(line: string): string {
  const [label = ""] = /^\s*[a-z][^=:\n]{0,60}[=:]/i.exec(line) ?? [];
  const rest = line.slice(label.length);
  const tilesFollow = /^\s*(?:[a-z][\w.]*\(|)[[({]|_/i.test(rest) || /^(?:[\s,;/]*\d+\b){4}|^\s*\d{9}\s*$/.test(rest);
  return (tilesFollow ? spaces(label) + rest : line)
    .replace(/^\s*[a-z][\w.]*(?=\([[(])/i, spaces)
    .replace(/,\s*dtype=[\w.]+/, "")
    .replace(/^\s*\d+[.:)]\s(?!\s*\d+\.)/, spaces);
}

function bracketedRows(text: string): Row[] {
  const opening = text.search(BRACKET);
  const list = text.slice(opening).replaceAll("\\t", " ");
  // Brackets round single tiles, as in `[4][ ][3]`, are a frame.
  if (!list.split(BRACKET).some((part) => /\w\W+\w|["']/.test(part))) {
    const isGrid = /^[[({]\s*[[({]/.test(list);
    return plainRows(text.replace(BETWEEN_LISTS, isGrid ? "/" : ","), isGrid);
  }
  const strings = [...list.matchAll(/"([^"]*)"|'([^']*)'/g)].map((match) => match[1] ?? match[2]);
  const stringsAreRows =
    strings.some((string) => /\w[\s,]+\w/.test(string)) ||
    strings.every((string) => string.length > 1 && string.length === strings[0].length && !/^0+$/.test(string));
  const nested = list.replace(BETWEEN_LISTS, "/");
  let marked = nested.replaceAll("\n", " ");
  if (nested === list) {
    marked =
      strings.length > 0 && stringsAreRows ? marked.replace(/["']\s*,\s*["']/g, "/") : list.replaceAll("\n", "/");
  }
  return [rowOf(text.slice(0, opening), false), ...plainRows(marked, true)];
}

function plainRows(line: string, bracketed: boolean): Row[] {
  const text = line
    .replace(/[[\](){}"'`]/g, " ")
    .replace(/^\s*\d+x\d+:/i, "$& ")
    .replace(/^(\s*)\|(.*)\|\s*$/, "$1 $2");
  return rowTexts(text).map((piece, _, { length }) => ({ ...rowOf(piece, bracketed), sharesLine: length > 1 }));
}

/** A slash always ends a row. A semicolon does if something else parts the tiles. */
function rowTexts(text: string): string[] {
  const slashed = text.split(/(?<!#[^\s,;]{1,4})\//);
  if (slashed.length > 1) return slashed;
  const pieces = text.split(";").filter((piece) => /[^\s,]/.test(piece));
  return pieces.length > 0 && pieces.every((piece) => /[^\s,;|][\s,]+[^\s,;|]/.test(piece)) ? pieces : [text];
}
