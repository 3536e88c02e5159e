import type { Board, Metric } from "./board.ts";
import type { GoalName } from "./goals.ts";

export type Size = Pick<Board, "height" | "width">;

/** Where a problem is: the line of the text, and the row and column of the board. Each counts from 1. */
export interface Place {
  readonly line?: number;
  readonly row?: number;
  readonly column?: number;
}

/**
 * An option that would mend a problem, for a program to word as its own flag or control.
 *
 * `{ option: "size", value: { height: 2, width: 3 }, to: "read it as 2x3" }`. Without a value, the user must choose one.
 */
export type Remedy = {
  /** What it does, in words that follow "to". */
  readonly to: string;
  /** The board that the text then gives, where that is known. */
  readonly board?: Board;
} & (
  | { readonly option: "size"; readonly value?: Size }
  | { readonly option: "blank" | "goal"; readonly value?: string }
  | { readonly option: "metric"; readonly value: Metric }
  | { readonly option: "format"; readonly value: "contest" | "notation" | "blank" | "labels" }
  /** Read the text as a list. */
  | { readonly option: "each"; readonly value?: undefined }
);

export interface ErrorDetails {
  /** What kind of problem a text has, more finely than the `code`. */
  readonly reason?:
    | "empty"
    | "not-text"
    | "bad-cell"
    | "bad-shape"
    | "no-blank"
    | "ambiguous"
    | "several-boards"
    | "other-game"
    | "bad-goal"
    | "bad-rules";
  readonly place?: Place;
  /** Any one of these would do. Where a text has several sensible readings, each has its own. */
  readonly remedies?: readonly Remedy[];
  /** For an unsolvable board, a named goal that it can reach, if there is one. */
  readonly reachableGoal?: GoalName;
}

/**
 * `catch (error) { if (error instanceof BoardError && error.code === "unsolvable") … }`
 *
 * The message names the cause and can be shown to a user as it is. It names no flag or control: see `remedies`.
 */
export class BoardError extends Error implements ErrorDetails {
  override readonly name = "BoardError";
  declare readonly code: "malformed" | "oversize" | "unsolvable";
  declare readonly reason?: ErrorDetails["reason"];
  declare readonly place?: Place;
  declare readonly remedies?: readonly Remedy[];
  declare readonly reachableGoal?: GoalName;

  constructor(code: BoardError["code"], message: string, details?: ErrorDetails) {
    super(message);
    Object.assign(this, details, { code });
  }
}

export function malformed(message: string, details?: ErrorDetails): BoardError {
  return new BoardError("malformed", message, details);
}
