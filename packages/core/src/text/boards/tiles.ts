// What a reading's cells mean.
import { BLANK } from "../../puzzle/board.ts";
import type { WrittenBoard } from "../../puzzle/naming.ts";
import type { ReadOptions } from "../read-options.ts";
import { isBlankMark, numberOf } from "../scan/cells.ts";
import { countOf, shapeOf } from "../text.ts";
import type { Reading } from "./forms.ts";

export interface Tiles extends Reading {
  /** It is well formed only if there are no `faults`. A cell that is no tile is NaN. */
  readonly board: WrittenBoard;
  /** The rows that are wrong, or else the blanks that are too many or too few. One slip makes one fault. */
  readonly faults: number;
  /** What a cell should be. */
  readonly expected: string;
  /** The labels, with the blank's own if it is one of the set's. */
  readonly set: readonly number[];
  /** The cells to add or remove to make a standard set, which has each number once. Letters are infinitely far. */
  readonly distance: number;
  /** What was taken for the blank, if nothing marks it. */
  readonly guess?: string;
}

const digitOf = (text: string): number => (/^[\da-z]$/.test(text) ? Number.parseInt(text, 36) : Number.NaN);
const letterOf = (text: string): number => (digitOf(text) > 9 ? digitOf(text) - 9 : text === "0" ? 0 : Number.NaN);

/** `blanks` are the letters that may stand for the blank. */
const LETTERS = { read: letterOf, blanks: [], expected: "a letter from a to z, or _" };
const NUMBERS = { read: numberOf, blanks: ["x", "b"], expected: "a whole number, or 0, _ or x" };
const DIGITS = { read: digitOf, blanks: ["x"], expected: "a digit, a letter that goes on from 9, or 0" };
const GUESSES = { gap: "an empty cell", end: "the end of a short row" };

/** The majority decides, so that a stray cell is the one blamed. */
function alphabetOf(cells: readonly string[]): typeof NUMBERS {
  const numbers = cells.map(numberOf).filter((value) => value > 0);
  const letters = cells.filter((text) => /^[a-wyz]$/.test(text));
  const goesOn = letters.some((letter) => digitOf(letter) < cells.length) && numbers.every((value) => value <= 9);
  if (goesOn && new Set(numbers).size >= 7) return cells.length > digitOf("x") ? { ...DIGITS, blanks: [] } : DIGITS;
  return numbers.length > 0 && numbers.length >= letters.length ? NUMBERS : LETTERS;
}

/** How many of the numbers from 1 to `last` are among these. */
const foundIn = (values: number[], last: number): number => new Set(values.filter((it) => it >= 1 && it <= last)).size;

/** Whether slips of the finger could have made it of a standard set. A wrong tile is 2 away, and a split one 3. */
export function isNear(tiles: Tiles | undefined): boolean {
  return tiles !== undefined && tiles.distance <= Math.max(2, (tiles.height * tiles.width) / 4);
}

export function tilesOf(reading: Reading, { blank = "", size }: ReadOptions): Tiles {
  const { height, width, grid, misfit } = reading;
  const [area, texts] = [height * width, grid.flat().map((text) => text.toLowerCase())];
  const { read, blanks, expected } = alphabetOf(texts);
  const [values, symbols] = [texts.map(read), read === letterOf ? "letters" : "numbers"] as const;
  // The first of these that finds a cell finds the blank.
  const tests: ((text: string, cell: number) => boolean)[] = [
    (text) => blank !== "" && (text === blank.toLowerCase() || numberOf(text) === numberOf(blank)),
    (text, cell) => (values[cell] >= 0 ? !blank && !values[cell] : isBlankMark(text)) || blanks.includes(text),
    (text) => text === "#" && texts.indexOf("#") === texts.lastIndexOf("#"),
    (_, cell) => values[cell] === area && !blank && symbols === "numbers" && foundIn(values, area) === area,
  ];
  const found = tests.findIndex((test) => texts.some(test));
  const isBlank = texts.map(tests[found] ?? (() => false));
  const shift = Number(values.some((value, cell) => value === 0 && !isBlank[cell]));
  const tiles = values.map((value, cell) => (isBlank[cell] ? BLANK : value + shift));
  const board: WrittenBoard = { height, width, tiles, symbols, ...(shift && { countsFromZero: true }) };
  const guess = found === tests.length - 1 ? `${area}` : reading.unmarked && GUESSES[reading.unmarked];

  const strays = new Set(texts.filter((_, cell) => !Number.isSafeInteger(tiles[cell])));
  const spoilt = countOf(grid, (row) => row.length === width && row.some((text) => strays.has(text.toLowerCase())));
  const isOtherSize = size !== undefined && shapeOf(size) !== shapeOf(reading);
  const faults = Math.max(misfit + spoilt + Number(isOtherSize), Math.abs(countOf(isBlank, Boolean) - 1));

  const own = found === 0 ? values[isBlank.indexOf(true)] + shift : 0;
  const last = own > 0 && own <= area ? area : area - 1;
  const set = tiles.filter((tile) => tile > BLANK).concat(last === area ? [own] : []);
  const hasSet = symbols === "numbers" && Math.min(height, width) > 1;
  const distance = hasSet ? Math.max(2 * faults - 1, last + set.length - 2 * foundIn(set, last)) : Infinity;
  return { board, faults, expected, set, distance, guess, ...reading };
}
