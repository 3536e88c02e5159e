import type { Board } from "@slidewise/core";
import { boardOf } from "./boards.ts";

export interface HardCase {
  readonly name: string;
  readonly board: Board;
  /** A solution this short exists. */
  readonly moves?: number;
}

const nineMs = "m".repeat(9);

/** Solvable boards that solvers get wrong. */
export const HARD_CASES: readonly HardCase[] = [
  { name: "the contest's sample", board: boardOf("hot _at"), moves: 5 },
  { name: "an even width with the blank off the last row", board: boardOf("abcd efgh ijk_ mnol"), moves: 1 },
  { name: "a tall board one move from its goal", board: boardOf("ab c_ ed"), moves: 1 },
  { name: "a swap that only a repeated letter allows", board: boardOf("bac dd_"), moves: 12 },
  { name: "a solved board of one letter", board: boardOf("aa a_"), moves: 0 },
  { name: "a deep 3x3", board: boardOf("hfg bed c_a"), moves: 20 },
  { name: "a swap far from the one repeated letter", board: boardOf("aabcdefghi jklmnoprq_") },
  {
    name: "one odd tile among 98 equal ones",
    board: boardOf(`_${nineMs} ${`m${nineMs} `.repeat(8)}${nineMs}a`),
    moves: 60,
  },
];
