import {
  assertSolvable,
  type Board,
  movesAlong,
  type Rules,
  replay,
  type Solution,
  type Strategy,
  type TableStore,
  untilSolved,
  withRules,
} from "@slidewise/core";
import type { Progress } from "./drive.ts";

/** `metric` and `goal` replace the board's own. */
export interface SolveOptions extends Rules {
  /** Seconds. The default is 4, or no limit if `work` is given. */
  readonly timeLimit?: number;
  /** A budget in work, about 10 million units a second. With the same seed, the run repeats to the move. */
  readonly work?: number;
  /** A name from `strategies`, or a strategy of your own. The default is `"portfolio"`. */
  readonly strategy?: string | Strategy;
  /** A known route from this board to its goal. The answer is never longer. */
  readonly initial?: Solution;
  readonly seed?: number;
  /** Ends the search early. The promise still resolves, with the best answer so far. */
  readonly signal?: AbortSignal;
  /** Called with each shorter answer. */
  readonly onProgress?: (progress: Progress) => void;
  /** The most memory a strategy may hold. The default is 256 MiB. */
  readonly memoryBytes?: number;
  /** Where `exact` keeps its tables between runs. */
  readonly tables?: TableStore;
}

/** The names of `SolveOptions` that a worker takes too. */
export const WORKER_OPTIONS = [
  "timeLimit",
  "metric",
  "goal",
  "initial",
  "signal",
  "onProgress",
  "strategy",
  "seed",
  "work",
  "memoryBytes",
] satisfies (keyof SolveOptions)[];

export interface Result extends Progress {
  /** True only if it is proved that no answer is shorter. */
  readonly optimal: boolean;
  /** The threads that the search had. */
  readonly threads: number;
}

/** A checked call, with its defaults filled in. It can be sent to another thread. */
export interface Request {
  /** Solvable, with its rules on it. */
  readonly board: Board;
  readonly initial?: Solution;
  readonly timeLimit: number;
  readonly work?: number;
  readonly seed: number;
  readonly memoryBytes: number;
}

/** Throws a `BoardError` for a malformed or unsolvable board, and a `RangeError` for a bad option. */
export function requestOf(given: Board, options: SolveOptions): Request {
  const { work, timeLimit = work === undefined ? 4 : Infinity, seed = 1, memoryBytes = 256 * 2 ** 20 } = options;
  const board = puzzleOf(given, options);
  assertAmount("work", work ?? 0);
  assertAmount("timeLimit", work !== undefined && timeLimit === Infinity ? 0 : timeLimit);
  assertAmount("seed", seed);
  assertAmount("memoryBytes", memoryBytes);
  const initial = options.initial === undefined ? undefined : routeOf(board, options.initial);
  return { board, initial, timeLimit, work, seed, memoryBytes };
}

/** A plain copy, so that the caller may change its own board meanwhile, or hold it in a framework's proxy. */
export function puzzleOf(given: Board, rules: Rules): Board {
  const ruled = rules.goal === undefined && rules.metric === undefined ? given : withRules(given, rules);
  assertSolvable(ruled);
  const { height, width, tiles, goal, metric } = ruled;
  return withRules({ height, width, tiles: [...tiles] }, { goal, metric });
}

/** The route in the board's metric, up to the goal, without moves that are undone at once. Clicks of several tiles count in both. */
export function routeOf(board: Board, route: Solution): Solution {
  if (typeof route?.length !== "number" || typeof route === "string") {
    throw new RangeError("initial must be a list of the cells to click");
  }
  const { fault } = replay(withRules(board, { metric: "slides" }), route);
  if (fault) throw new RangeError(`initial does not solve the board: ${fault.message}`);
  return untilSolved(board, movesAlong(board, route));
}

export function resultOf(progress: Progress, threads = 1): Result {
  const optimal = progress.lowerBound === progress.moves.length;
  // Nothing fell short if no answer is shorter.
  return { ...progress, optimal, threads, fallbackMoves: optimal ? 0 : progress.fallbackMoves };
}

export function assertAmount(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) throw new RangeError(`${name} must be a number of 0 or more, not ${value}`);
}
