import { BLANK, type Solution, type WrittenBoard } from "@slidewise/core";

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

  /** Replaces the moves after the cursor, which stays where it is. They must be legal. */
  continueWith(moves: Solution): void {
    this.#moves.length = this.#step;
    this.#origins.length = this.#step + 1;
    const { width, tiles } = this.start;
    let blank = this.#moves.at(-1) ?? tiles.indexOf(BLANK);
    // Core's `slide` copies a plain array a move, which would stall the page on an answer of 100,000.
    for (const move of moves) {
      const origins = this.#origins[this.#moves.length].slice();
      const stride = Math.sign(move - blank) * (Math.abs(move - blank) < width ? 1 : width);
      for (let steps = (move - blank) / stride; steps > 0; steps--, blank += stride) {
        [origins[blank], origins[blank + stride]] = [origins[blank + stride], origins[blank]];
      }
      this.#moves.push(move);
      this.#origins.push(origins);
    }
  }
}
