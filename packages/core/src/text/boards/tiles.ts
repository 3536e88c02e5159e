// What a reading's cells mean.
import { BLANK } from "../../puzzle/board.ts";
import type { WrittenBoard } from "../format-board.ts";
import type { ReadOptions } from "../read-options.ts";
import { isBlankMark, numberOf } from "../scan/cells.ts";
import { countOf, shapeOf } from "../text.ts";
import type { Reading } from "./forms.ts";

export interface Tiles extends Reading {
  /** It is well formed only if there are no `faults`. A cell that is no tile is NaN. */
  readonly board: WrittenBoard;
  readonly faults: number;
  /** What a cell should be. */
  readonly expected: string;
  /** The labels, with the blank's own if it is one of the set's. */
  readonly set: readonly number[];
  /** How many of a standard set's tiles it lacks. That set has each number once, from the first up. */
  readonly lacking: number;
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

/** How many tiles these lack of the standard set from 1 to `length`. */
export function lackingFrom(values: readonly number[], length: number): number {
  return length - new Set(values.filter((value) => value >= 1 && value <= length)).size;
}

/** Whether a set of this length could lack so many tiles through slips of the finger. */
export const isSlip = (lacking: number, length: number): boolean => lacking <= Math.max(1, (length + 1) / 8);

export function tilesOf(reading: Reading, { blank = "", size }: ReadOptions): Tiles {
  const texts = reading.cells.flat().map(({ text }) => text.toLowerCase());
  const alphabet = alphabetOf(texts);
  const values = texts.map(alphabet.read);
  const symbols = alphabet === LETTERS ? "letters" : "numbers";
  // The first of these that finds a cell finds the blank.
  const tests: ((text: string, cell: number) => boolean)[] = [
    (text) => blank !== "" && (text === blank.toLowerCase() || numberOf(text) === numberOf(blank)),
    (text, cell) => isBlankMark(text) || alphabet.blanks.includes(text) || (!blank && values[cell] === 0),
    (text) => text === "#" && texts.indexOf("#") === texts.lastIndexOf("#"),
    (_, cell) => values[cell] === texts.length && !blank && symbols === "numbers" && !lackingFrom(values, texts.length),
  ];
  const found = tests.findIndex((test) => texts.some(test));
  const isBlank = texts.map(tests[found] ?? (() => false));
  const shift = Number(values.some((value, cell) => value === 0 && !isBlank[cell]));
  const tiles = values.map((value, cell) => (isBlank[cell] ? BLANK : value + shift));
  const own = found === 0 ? values[isBlank.indexOf(true)] + shift : 0;
  const set = tiles.flatMap((tile) => (tile !== BLANK ? tile : own > 0 && own <= tiles.length ? own : []));
  // Strays side by side are one slip.
  const strays = countOf(tiles.map(Number.isSafeInteger), (is, cell, all) => !is && all[cell - 1] !== false);
  const faults = reading.misfit + strays + Number(shapeOf(size ?? reading) !== shapeOf(reading));
  return {
    ...reading,
    board: { height: reading.height, width: reading.width, tiles, symbols, ...(shift && { countsFromZero: true }) },
    faults: faults || Number(countOf(isBlank, Boolean) !== 1),
    expected: alphabet.expected,
    set,
    lacking: lackingFrom(set, found < 0 ? set.length - 1 : set.length),
    guess: found === tests.length - 1 ? `${texts.length}` : reading.unmarked && GUESSES[reading.unmarked],
  };
}
