// How the puzzle's messages, and the text formats, name tiles and cells.
import { ANY, BLANK, type Board } from "./board.ts";

/** A board that remembers how its tiles are written. As letters, `a` is label 1 and `z` is 26. */
export interface WrittenBoard extends Board {
  readonly symbols: "letters" | "numbers";
  /** Set if a tile is written as 0. Each label is then one more than its written number. */
  readonly countsFromZero?: boolean;
}

export const LETTERS = "_abcdefghijklmnopqrstuvwxyz";

function usesLetters(board: Board | WrittenBoard): boolean {
  return !("symbols" in board && board.symbols === "numbers") && board.tiles.every((tile) => tile < LETTERS.length);
}

/** Each cell as its user wrote it. */
export function namesOf(board: Board | WrittenBoard): string[] {
  const letters = usesLetters(board);
  const shift = "countsFromZero" in board && board.countsFromZero ? 1 : 0;
  const nameOf = (tile: number): string => (letters || tile === BLANK ? LETTERS[tile] : String(tile - shift));
  return board.tiles.map((tile) => (tile === ANY ? "?" : nameOf(tile)));
}

export function rowsOf(board: Board | WrittenBoard): string[] {
  const { height, width } = board;
  const letters = usesLetters(board);
  const cells = namesOf(board);
  return Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(letters ? "" : " "),
  );
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A cell as people count it, from 1. */
export function place(cell: number, width: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}
