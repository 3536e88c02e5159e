// Says what is wrong with a reading.
import { BLANK } from "../../puzzle/board.ts";
import { type BoardError, type ErrorDetails, malformed } from "../../puzzle/errors.ts";
import { MAX_SIDE, malformationOf, sizeError } from "../../puzzle/validate.ts";
import type { ReadOptions } from "../read-options.ts";
import { count, quote, shapeOf } from "../text.ts";
import type { Tiles } from "./tiles.ts";

export const MARK_ROWS = 'give the size or mark the rows, like "1 2 3/4 0 5"';
const MOST_NAMED = 5;
/** Cells that belong to other games. */
const OTHER_GAMES = { "a wall": /^[#=@█■]+$/, "a fixed tile": /^(?:[*!]\w{1,3}|\w{1,3}[*!])$/ };

/** The first fault, in the order in which a person would meet them. */
export function errorOf(tiles: Tiles, { blank, size }: ReadOptions): BoardError {
  const { board, cells, height, width, shape, expected } = tiles;
  const flat = cells.flat();
  const at = (reason: ErrorDetails["reason"], y: number, column?: number): ErrorDetails => {
    return { reason, place: { line: cells[y]?.[0].line, row: y + 1, ...(column && { column }) } };
  };
  const misshapen = (message: string, y = 0): BoardError => malformed(message, at("bad-shape", y));
  const stray = flat[board.tiles.findIndex(Number.isNaN)];
  const isRun = shape === "open" && height === 1 && width <= MAX_SIDE ** 2;
  const badSize = sizeError(height, width);
  if (badSize && !isRun && (tiles.size || !stray || badSize.code === "oversize")) return badSize;
  const [stated, asked] = [tiles, size ?? tiles].map(shapeOf);
  if (stated !== asked) return misshapen(`the board says ${stated}, but ${asked} was asked for`);
  if (stray) {
    const y = cells.findIndex((row) => row.includes(stray));
    const column = cells[y].indexOf(stray) + 1;
    const where = shape === "open" ? `cell ${flat.indexOf(stray) + 1}` : `row ${y + 1}, column ${column}`;
    const [game] = Object.entries(OTHER_GAMES).find(([, look]) => look.test(stray.text)) ?? [];
    const why = game ? `looks like ${game}, which is another game` : `is not ${expected} for the blank`;
    return malformed(`${quote(stray.text)} at ${where} ${why}`, at(game ? "other-game" : "bad-cell", y, column));
  }
  const expecting = (amount: number, noun: string, due: number): string =>
    `${count(amount, noun)} where ${due} are expected`;
  const y = cells.slice(0, height).findIndex((row) => row.length !== width);
  if (y >= 0) return misshapen(`row ${y + 1} has ${expecting(cells[y].length, "tile", width)}`, y);
  if (isRun) return misshapen(`a single row of ${width} fills no board: ${MARK_ROWS}`);
  const rows = cells.length;
  if (rows !== height) return misshapen(`the board has ${expecting(rows, "row", height)}`, Math.min(height, rows));
  const blanks = flat.filter((_, cell) => board.tiles[cell] === BLANK);
  if (blanks.length === 0) return noBlank(blank);
  const message = `${malformationOf(board)}`;
  if (blanks.length === 1) return malformed(message, { reason: "bad-cell" });
  const [mark, another] = blanks.filter(({ text }) => text !== "0");
  const remedy = { option: "blank", value: mark?.text, to: "read 0 as a tile" } as const;
  const remedies = mark && !another && blanks.length === 2 && board.symbols === "numbers" ? [remedy] : undefined;
  const second = flat.indexOf(blanks[1]);
  const details = { ...at("other-game", Math.floor(second / width), (second % width) + 1), remedies };
  return malformed(`${message}. A puzzle with several blanks is another game`, details);
}

export function noBlank(named?: string): BoardError {
  const advice = named ? `no cell is ${quote(named)}` : "write one cell as _ (or as 0 among numbers)";
  const remedies = [{ option: "blank", to: "name the cell that is the blank" }] as const;
  return malformed(`the board has no blank: ${advice}`, { reason: "no-blank", remedies });
}

/** Which numbers are too many and which are missing, if the board is near a standard set. */
export function slipNote({ set, board, lacking }: Tiles): string[] {
  if (board.symbols === "letters" || lacking === 0 || 2 * lacking >= set.length) return [];
  const name = (label: number): number => label - (board.countsFromZero ? 1 : 0);
  const surplus = [...new Set(set)].flatMap((label) => {
    const times = set.filter((other) => other === label).length;
    if (times > 1) return `${name(label)} comes ${times === 2 ? "twice" : `${times} times`}`;
    return label > set.length ? `${name(label)} is above ${name(set.length)}` : [];
  });
  const missing = set.flatMap((_, index) => (set.includes(index + 1) ? [] : name(index + 1)));
  const some = (items: unknown[]): string =>
    items.slice(0, MOST_NAMED).join(", ") + (items[MOST_NAMED] ? " and more" : "");
  return [`${some(surplus)} and ${some(missing)} ${lacking === 1 ? "is" : "are"} missing`];
}
