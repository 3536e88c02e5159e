import { BLANK, type Board, type Solution, slide, type WrittenBoard } from "@slidewise/core";

/**
 * A start position, the moves made from it, and a cursor among them. It serves replay and manual play alike:
 * undo is a step back, and redo a step forward.
 *
 * A tile is known by its origin, the cell it starts in, so that equal letters can be told apart as they glide.
 */
export class Timeline {
  readonly start: WrittenBoard;
  readonly #moves: number[] = [];
  /** For each step, the origin of the tile in each cell. A byte a cell keeps the longest answer near 10 MB. */
  readonly #origins: Uint8Array[];
  #step = 0;

  constructor(start: WrittenBoard, moves: Solution = []) {
    this.start = start;
    this.#origins = [Uint8Array.from(start.tiles.keys())];
    this.continueWith(moves);
  }

  get moves(): Solution {
    return this.#moves;
  }

  get step(): number {
    return this.#step;
  }

  get board(): WrittenBoard {
    return this.boardAt(this.#step);
  }

  originsAt(step: number): Uint8Array {
    return this.#origins[step];
  }

  boardAt(step: number): WrittenBoard {
    return { ...this.start, tiles: Array.from(this.#origins[step], (origin) => this.start.tiles[origin]) };
  }

  seek(step: number): void {
    this.#step = Math.max(0, Math.min(this.#moves.length, step));
  }

  /** Replaces the moves after the cursor, which stays where it is. Throws if one is illegal. */
  continueWith(moves: Solution): void {
    this.#moves.length = this.#step;
    this.#origins.length = this.#step + 1;
    // Origins count from 1 while they slide, since 0 is the blank.
    const blankOrigin = this.start.tiles.indexOf(BLANK);
    const tiles = Array.from(this.#origins[this.#step], (origin) => (origin === blankOrigin ? BLANK : origin + 1));
    let numbered: Board = { ...this.start, tiles };
    for (const move of moves) {
      numbered = slide(numbered, move);
      this.#moves.push(move);
      this.#origins.push(new Uint8Array(numbered.tiles.map((tile) => (tile === BLANK ? blankOrigin : tile - 1))));
    }
  }
}
