// Whether a list's reference lengths can be those of the rules in force. If not, an excess over them would mislead.
import { BLANK, type Board, goalOf, lowerBoundOf, metricOf } from "@slidewise/core";

export interface Lengths {
  readonly reference: number;
  /** Absent if the board was not solved. */
  readonly moves?: number;
  /** What a search has proved. */
  readonly lowerBound?: number;
}

/** Slides are under three quarters of the single-tile moves even on a 3x3, and few solvers gain a fifth on another. */
const FAR_SHORTER = 0.8;

/** Why no solution of the board has the reference's length, if none has. */
export function impossibility(board: Board, { reference, lowerBound = 0 }: Lengths): string | undefined {
  // In tiles, this bound has the parity of every solution, unless the blank may end anywhere.
  const floor = lowerBoundOf(board);
  const bound = Math.max(floor, lowerBound);
  if (reference < bound) return `is below the lower bound of ${bound}`;
  const hasParity = metricOf(board) === "tiles" && goalOf(board).tiles.includes(BLANK);
  return hasParity && (reference - floor) % 2 !== 0 ? "has the wrong parity" : undefined;
}

/** Why one board's reference gives no excess, if it gives none. */
export function doubtOf(board: Board, lengths: Lengths): string | undefined {
  const check = new ReferenceCheck();
  check.add("the board", board, lengths);
  return check.doubt;
}

/** Judges a list as a whole: under the wrong rules, many references are possible by chance. */
export class ReferenceCheck {
  #impossible = 0;
  #example = "";
  #moves = 0;
  #references = 0;

  add(name: string, board: Board, lengths: Lengths): void {
    const { reference, moves } = lengths;
    const reason = impossibility(board, lengths);
    if (reason && this.#impossible++ === 0) this.#example = `the reference of ${name}, ${reference}, ${reason}`;
    if (moves === undefined) return;
    this.#moves += moves;
    this.#references += reference;
  }

  /** Why the references give no excess, if they give none. */
  get doubt(): string | undefined {
    const advice = "Check the list's --metric and --goal";
    if (this.#impossible > 0) {
      return `${this.#example}${this.#impossible > 1 ? ` (${this.#impossible} are impossible)` : ""}. ${advice}`;
    }
    if (this.#moves >= FAR_SHORTER * this.#references) return undefined;
    return `the references are beaten by far, with ${this.#moves} moves for ${this.#references}. ${advice}`;
  }
}
