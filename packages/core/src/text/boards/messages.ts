// Says what is wrong with a reading, and what was guessed.
import { BLANK } from "../../puzzle/board.ts";
import { type BoardError, type ErrorDetails, malformed } from "../../puzzle/errors.ts";
import { count, rowsOf } from "../../puzzle/naming.ts";
import { malformationOf, sizeError } from "../../puzzle/validate.ts";
import type { ReadOptions } from "../read-options.ts";
import type { Line } from "../scan/lines.ts";
import { countOf, quote, shapeOf } from "../text.ts";
import type { Tiles } from "./tiles.ts";

const MARK_ROWS = 'give the size or mark the rows, like "1 2 3/4 0 5"';
const MARK_NUMBERS = 'write an index as "1:" before the tiles, or a length as "| 57" after them';
const ASK = [{ option: "blank", to: "name the cell that is the blank" }] as const;
/** Cells that belong to other games. */
const OTHER_GAMES = { "a wall": /^[#=@█■]+$/, "a fixed tile": /^(?:[*!]\w{1,3}|\w{1,3}[*!])$/ };

/** The first fault, in the order in which a person would meet them. */
export function errorOf(tiles: Tiles, { blank, size }: ReadOptions): BoardError {
  const { board, grid, rows, height, width, shape, expected } = tiles;
  const at = (reason: ErrorDetails["reason"], y: number, x?: number): ErrorDetails => {
    const line = (rows[shape ? 0 : y] ?? rows[0])?.number;
    return { reason, place: { line, row: y + 1, ...(x !== undefined && { column: x + 1 }) } };
  };
  const misshapen = (message: string, y = 0): BoardError => malformed(message, at("bad-shape", y));
  const cells = grid.flatMap((row, y) => row.map((text, x) => ({ text, y, x })));
  const stray = cells[board.tiles.findIndex(Number.isNaN)];
  const badSize = sizeError(height, width);
  if (badSize && (tiles.size || !stray || badSize.code === "oversize")) return badSize;
  const [stated, asked] = [tiles, size ?? tiles].map(shapeOf);
  if (stated !== asked) return misshapen(`the board says ${stated}, but ${asked} was asked for`);
  if (stray) {
    const { text, y, x } = stray;
    const where = shape === "open" ? `cell ${cells.indexOf(stray) + 1}` : `row ${y + 1}, column ${x + 1}`;
    const [game] = Object.entries(OTHER_GAMES).find(([, look]) => look.test(text)) ?? [];
    const why = game ? `looks like ${game}, which is another game` : `is not ${expected} for the blank`;
    return malformed(`${quote(text)} at ${where} ${why}`, at(game ? "other-game" : "bad-cell", y, x));
  }
  if (shape === "open" && tiles.misfit) return misshapen(`a run of ${cells.length} fills no square: ${MARK_ROWS}`);
  const y = grid.slice(0, height).findIndex((row) => row.length !== width);
  if (y >= 0) return misshapen(`row ${y + 1} has ${count(grid[y].length, "tile")} where ${width} are expected`, y);
  const wrongHeight = `the board has ${count(grid.length, "row")} where ${height} are expected`;
  if (grid.length !== height) return misshapen(wrongHeight, Math.min(height, grid.length));
  const blanks = cells.filter((_, cell) => board.tiles[cell] === BLANK);
  const advice = blank ? `no cell is ${quote(blank)}` : "write one cell as _ (or as 0 among numbers)";
  const details = { reason: "no-blank" as const, ...(tiles.unmarked && at("no-blank", blanks[0].y)), remedies: ASK };
  if (blanks.length === 0 || tiles.guess) return malformed(`the board has no blank: ${advice}`, details);
  if (blanks.length === 1) return malformed(`${malformationOf(board)}`, { reason: "bad-cell" });
  const [mark, another] = blanks.filter(({ text }) => text !== "0");
  const remedy = { option: "blank", value: mark?.text, to: "read 0 as a tile" } as const;
  const remedies = mark && !another && blanks.length === 2 && board.symbols === "numbers" ? [remedy] : undefined;
  const message = `${malformationOf(board)}. A puzzle with several blanks is another game`;
  return malformed(message, { ...at("other-game", blanks[1].y, blanks[1].x), remedies });
}

export function severalBoards(more = "", isPaired = false): BoardError {
  const each = { option: "each", to: "take them all" } as const;
  const next = { option: "goal", value: "next", to: "read the second as the goal" } as const;
  const remedies = isPaired ? [each] : [each, next];
  return malformed(`there are several boards${more}`, { reason: "several-boards", remedies });
}

/** Names each board that the text could be, after the `slip` of a further reading, if there is one. */
export function ambiguity(boards: readonly Tiles[], slip?: BoardError): BoardError {
  const frameOf = ({ index, reference, tentative, size }: Tiles): string => {
    if (index !== undefined) return " after an index";
    return tentative && reference !== undefined ? " before a reference length" : size ? " after its size" : "";
  };
  const names = boards.map((it) => shapeOf(it) + frameOf(it)).join(" or ");
  const settled = boards.filter((one) => countOf(boards, (other) => shapeOf(other) === shapeOf(one)) === 1);
  const remedies = settled.map(({ height, width, board }) => {
    return { option: "size", value: { height, width }, to: `read it as ${shapeOf(board)}`, board } as const;
  });
  const advice = settled.length === boards.length ? MARK_ROWS : MARK_NUMBERS;
  const message = slip ? `${slip.message}. Or else it is a ${names}` : `the tiles could be ${names}: ${advice}`;
  return malformed(message, { reason: "ambiguous", place: slip?.place, remedies });
}

/** Each guess with the board as it was read, and which numbers are too many and too few for a standard set. */
export function notesOn({ board, set, distance, guess, size, grid }: Tiles, titles: readonly Line[]): string[] {
  const [top, next, third] = grid.map((row) => row.join(""));
  const mayBeTitle = third && !size && /^[A-Z][a-z]+$/.test(top) && !/[A-Z]/.test(next);
  const others = titles.length > 1 ? `, with ${count(titles.length - 1, "more line")},` : "";
  const guesses = [
    titles[0] && `${quote(titles[0].text)}${others} is passed over`,
    mayBeTitle && `${quote(top)} is taken for a row, not a title`,
    guess && `${guess} is taken for the blank`,
  ].filter(Boolean);
  // A long board would bury the rest of the note.
  const shown = board.tiles.length > 100 ? shapeOf(board) : rowsOf(board).join("/");
  const notes = guesses.length > 0 ? [`${guesses.join(", and ")}: the board is read as ${shown}`] : [];
  if (distance === 0 || distance >= set.length) return notes;
  const name = (label: number): number => label - (board.countsFromZero ? 1 : 0);
  const surplus = [...new Set(set)].flatMap((label) => {
    const times = countOf(set, (other) => other === label);
    if (times > 1) return `${name(label)} comes ${times === 2 ? "twice" : `${times} times`}`;
    return label > set.length ? `${name(label)} is above ${name(set.length)}` : [];
  });
  const missing = set.flatMap((_, index) => (set.includes(index + 1) ? [] : name(index + 1)));
  const some = (items: unknown[]): string => items.slice(0, 5).join(", ") + (items.length > 5 ? " and more" : "");
  return [...notes, `${some(surplus)} and ${some(missing)} ${missing.length === 1 ? "is" : "are"} missing`];
}
