import type { Board, Solution } from "../puzzle/board.ts";
import { isContest } from "../puzzle/rules.ts";
import type { Budget } from "./budget.ts";
import type { Job, Pool } from "./pool.ts";
import type { TableStore } from "./table-store.ts";

export type ParameterValue = number | boolean | string;

/** `{ description: "Positions kept a step", default: 100, min: 1, integer: true }`. Its type is its default's. */
export interface Parameter {
  readonly description: string;
  readonly default: ParameterValue;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  /** The values that a string may take. */
  readonly choices?: readonly string[];
}

export interface Context {
  readonly budget: Budget;
  readonly seed: number;
  /** The most memory the strategy may hold at once. */
  readonly memoryBytes: number;
  /** The shortest solution anyone has found so far, to prune by or to improve on. */
  best(): Solution | undefined;
  /** Helper threads and shared memory, where the caller has them. */
  readonly pool?: Pool;
  /** Where tables outlive the process, if the caller has such a place. */
  readonly tables?: TableStore;
  /** Tells of progress at once, so that a deadline or a cancellation does not lose it. */
  report?(news: Report): void;
  /** The values that `withParameters` has set. Read them with `parametersOf`. */
  readonly parameters?: Readonly<Record<string, ParameterValue>>;
}

export interface Report {
  /** No solution costs less. */
  readonly lowerBound?: number;
  /** The positions that this search has looked at so far, in all. */
  readonly nodes?: number;
  /** How many moves of the answer in the very next yield are greedy's, where the search itself fell short. */
  readonly fallbackMoves?: number;
}

/** No solution is shorter than `lowerBound`. A strategy that proves nothing returns 0. */
export interface Proof {
  readonly lowerBound: number;
}

/** Yields each shorter solution, and `undefined` as a heartbeat about every 20 ms. Returns what it has proved. */
export type Search = Generator<Solution | undefined, Proof, void>;

export interface Strategy {
  readonly name: string;
  /** Whether it can take this board's size, goal and metric. Without this it is given only the contest's. */
  supports?(board: Board): boolean;
  /** Whether it knows goals with `ANY` cells. Without this, `solve` gives it a whole goal, through `staged`. */
  readonly takesStages?: boolean;
  /** What a user may set, by name. */
  readonly parameters?: Readonly<Record<string, Parameter>>;
  /** Searches a valid, solvable board that it supports until the budget runs out or there is nothing more to try. */
  solve(board: Board, context: Context): Search;
  /** What `solve` may share with `context.pool`. A strategy that wraps another passes these on. */
  readonly jobs?: readonly Job[];
}

/** Whether the strategy may be given this board. */
export function supports(strategy: Strategy, board: Board): boolean {
  return strategy.supports ? strategy.supports(board) : isContest(board);
}
