import { type Board, type Rules, replay, type Solution } from "@slidewise/core";
import { requestOf } from "../search/request.ts";
import type { Review } from "./distances.ts";

/** `metric` and `goal` replace the board's own. */
export interface ReviewOptions extends Rules {
  /** Seconds, 4 by default. It ends sooner once every loss is proved. */
  readonly timeLimit?: number;
  /** Ends the review early. The promise still resolves, with what is known so far. */
  readonly signal?: AbortSignal;
  /** Called with the review so far, up to ten times a second. */
  readonly onProgress?: (review: Review) => void;
  /** The most memory that the searches may hold. The default is 256 MiB. */
  readonly memoryBytes?: number;
}

export const REVIEW_OPTIONS = [
  "timeLimit",
  "metric",
  "goal",
  "signal",
  "onProgress",
  "memoryBytes",
] satisfies (keyof ReviewOptions)[];

/** A checked call, which can be sent to another thread. */
export interface ReviewRequest {
  readonly board: Board;
  readonly moves: Solution;
  readonly timeLimit: number;
  readonly memoryBytes: number;
}

/** Throws as `requestOf` does, and a `RangeError` if the moves do not solve the board. */
export function reviewRequestOf(
  given: Board,
  moves: Solution,
  { onProgress: _, ...options }: ReviewOptions,
): ReviewRequest {
  const { board, timeLimit, memoryBytes } = requestOf(given, options);
  if (typeof moves?.length !== "number" || typeof moves === "string") {
    throw new RangeError("the moves must be a list of the cells that were clicked");
  }
  const { fault } = replay(board, moves);
  if (fault) throw new RangeError(`the moves do not solve the board: ${fault.message}`);
  return { board, moves: [...moves], timeLimit, memoryBytes };
}
