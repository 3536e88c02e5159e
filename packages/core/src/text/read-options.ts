import type { Metric } from "../puzzle/board.ts";
import type { Size } from "../puzzle/errors.ts";

/** A text may state the first four itself, in a line like `# rules: metric=tiles`. The two must then agree. */
export interface ReadOptions {
  /** The board's size, where the text leaves it open. */
  readonly size?: Size;
  /** The cell that is the blank, like `"24"`. A 0 is then a tile. */
  readonly blank?: string;
  /** One of `GOAL_NAMES`, a board's text, or `"next"` if the goal follows the board. */
  readonly goal?: string;
  readonly metric?: Metric;
  /** Hears of each guess, and of what was read but looks like a slip, such as a number that comes twice. */
  readonly onNote?: (message: string) => void;
}
