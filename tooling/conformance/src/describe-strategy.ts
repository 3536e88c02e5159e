import {
  BLANK,
  type Board,
  CONTEST_SIDE,
  costOf,
  GOAL_NAMES,
  goalOf,
  legalMoves,
  MAX_SIDE,
  METRICS,
  MIN_SIDE,
  movesAlong,
  type Solution,
  type Strategy,
  supports,
  withParameters,
} from "@slidewise/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type BoardRecipe, scrambledBoard, shuffledBoard } from "./boards.ts";
import { HARD_CASES } from "./hard-cases.ts";
import { optimumOf } from "./oracle.ts";
import { type RunOptions, runStrategy, type StrategyRun } from "./run-strategy.ts";

export interface ConformanceOptions {
  /** The work budget of one run. Default: 50,000. The suite makes about 180 runs, and 120 more under other rules. */
  readonly work?: number;
  /** Boards of up to this many cells must get an answer within `work`. Default: 100, which is all of the contest's. */
  readonly answersUpToCells?: number;
  /** Boards of up to this many cells must be proved optimal within `work`. Default: 0. */
  readonly provesUpToCells?: number;
  /** Work allowed past the budget, as for finishing a first answer. Default: 500,000, which is 50 ms. */
  readonly overrun?: number;
}

/** Heartbeats are due every 20 ms. This is 50. */
const LONGEST_SILENCE = 500_000;

/** Beyond the contest's sides, setting up and a first answer take longer. */
const LARGE_OVERRUN_PER_CELL = 5000;

/** Long enough to show a missing heartbeat. */
const LONG_RUN = 2 * LONGEST_SILENCE;

const SIDES = Array.from({ length: CONTEST_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
const LARGE_SHAPES = [
  [MIN_SIDE, MAX_SIDE],
  [MAX_SIDE, 3],
  [CONTEST_SIDE + 1, CONTEST_SIDE + 2],
  [MAX_SIDE, MAX_SIDE],
];
const OTHER_RULES = METRICS.flatMap((metric) =>
  [...GOAL_NAMES, "any" as const].map((goal) => ({ metric, goal })),
).slice(1);
const ALPHABETS = [1, 2, 3, 5, 10, 26, 99];

function recipes(maxCells: number): fc.Arbitrary<BoardRecipe> {
  const shapes = SIDES.flatMap((height) => SIDES.map((width) => ({ height, width })));
  return fc
    .tuple(
      fc.constantFrom(...shapes.filter(({ height, width }) => height * width <= maxCells)),
      fc.oneof(fc.constantFrom(...ALPHABETS), fc.integer({ min: 1, max: 99 })),
      fc.nat(),
    )
    .map(([shape, letters, seed]) => ({ ...shape, letters, seed }));
}

/** The solution, and then the blank six times round a square, which changes nothing. */
function lengthened(board: Board, solution: Solution): Solution {
  const goal = { ...goalOf(board), metric: "tiles" as const };
  const neighbours = legalMoves(goal);
  const [beside, overOrUnder] = [neighbours[0], neighbours[neighbours.length - 1]];
  const home = goal.tiles.indexOf(BLANK);
  const lap = [beside, beside + overOrUnder - home, overOrUnder, home];
  return movesAlong(board, [...solution, ...Array.from({ length: 6 }, () => lap).flat()]);
}

/**
 * `describeStrategy(greedy)`, in a test file, holds a strategy to the `Strategy` contract: under the contest's rules,
 * and under all others that it says it supports. Every run is seeded.
 */
export function describeStrategy(strategy: Strategy, options: ConformanceOptions = {}): void {
  const { work = 50_000, answersUpToCells = CONTEST_SIDE ** 2, provesUpToCells = 0, overrun = 500_000 } = options;
  const large = shuffledBoard({ height: CONTEST_SIDE, width: CONTEST_SIDE, letters: 26, seed: 1 });

  function check(board: Board, changes: Partial<RunOptions> = {}): StrategyRun {
    const run = runStrategy(strategy, board, { work, ...changes });
    if (board.tiles.length <= answersUpToCells) expect(run.solutions.length, "answers of its own").toBeGreaterThan(0);
    // The adapter's bound is short by the blank's way to a corner, so only the contest's goal must be proved.
    if (board.tiles.length <= provesUpToCells && !board.goal)
      expect(run.lowerBound, "a proof").toBe(run.best && costOf(board, run.best));
    const isLarge = Math.max(board.height, board.width) > CONTEST_SIDE;
    const grace = isLarge ? Math.max(overrun, LARGE_OVERRUN_PER_CELL * board.tiles.length) : overrun;
    expect(run.workSpent, "work spent").toBeLessThanOrEqual((changes.work ?? work) + grace);
    expect(run.longestSilence, "work between heartbeats").toBeLessThanOrEqual(LONGEST_SILENCE);
    return run;
  }

  function checkBesideKnown(board: Board): void {
    const optimum = optimumOf(board);
    const alone = check(board);
    const runs = [alone];
    if (alone.best) {
      const poor = lengthened(board, alone.best);
      const better = check(board, { known: poor });
      expect(costOf(board, better.best ?? poor), "its own answer").toBeLessThan(costOf(board, poor));
      runs.push(better, runStrategy(strategy, board, { work, known: alone.best }));
    }
    for (const run of runs) expect(Math.max(run.lowerBound, run.reported.lowerBound)).toBeLessThanOrEqual(optimum);
  }

  function forAll<T>(values: fc.Arbitrary<T>, numRuns: number, holds: (value: T) => void): void {
    fc.assert(fc.property(values, holds), { seed: 1, numRuns });
  }

  describe(`${strategy.name} conforms`, { timeout: 300_000 }, () => {
    test.each(SIDES)("its answers replay on every shape of height %i", (height) => {
      for (const width of SIDES) {
        const letters = ALPHABETS[(height + 3 * width) % ALPHABETS.length];
        check(shuffledBoard({ height, width, letters, seed: height * width }));
      }
    });

    test("its answers replay on any alphabet, from one letter to all distinct", () => {
      forAll(recipes(CONTEST_SIDE ** 2), 25, (recipe) => {
        check(shuffledBoard(recipe), { seed: recipe.seed });
      });
    });

    test.each(HARD_CASES)("it copes with $name", ({ board, moves = Infinity }) => {
      const run = check(board);
      expect(run.lowerBound).toBeLessThanOrEqual(moves);
      if (moves === 0) expect(run.best).toEqual([]);
    });

    test("its lower bound never exceeds the optimum of a small board", () => {
      forAll(recipes(6), 15, (recipe) => {
        const board = shuffledBoard(recipe);
        expect(check(board).lowerBound).toBeLessThanOrEqual(optimumOf(board));
      });
    });

    test("its lower bound never exceeds the length of a light scramble", () => {
      forAll(fc.tuple(recipes(CONTEST_SIDE ** 2), fc.nat(8)), 20, ([recipe, slides]) => {
        expect(check(scrambledBoard(recipe, slides)).lowerBound).toBeLessThanOrEqual(slides);
      });
    });

    test("it beats a poor known solution, and stays sound beside a good one", () => {
      forAll(recipes(6), 5, (recipe) => checkBesideKnown(shuffledBoard(recipe)));
    });

    test.for(OTHER_RULES)("it is right in $metric with the goal $goal", (rules, { skip }) => {
      const boardsOf = (maxCells: number, count: number): Board[] =>
        fc
          .sample(recipes(maxCells), { seed: 1, numRuns: count })
          .map((recipe) => shuffledBoard({ ...recipe, ...rules }))
          .filter((board) => supports(strategy, board));
      const [tiny, others] = [boardsOf(6, 4), boardsOf(CONTEST_SIDE ** 2, 4)];
      skip(tiny.length + others.length === 0, "it does not support them");
      for (const board of tiny) checkBesideKnown(board);
      for (const board of others) {
        check(board);
        expect(check(goalOf(board)).best).toEqual([]);
      }
    });

    test.for(LARGE_SHAPES)("its answers replay on %ix%i", ([height, width], { skip }) => {
      const boards = [
        shuffledBoard({ height, width, letters: height * width, seed: 1, metric: "tiles" }),
        shuffledBoard({ height, width, letters: 3, seed: 2, goal: "any" }),
      ].filter((board) => supports(strategy, board));
      skip(boards.length === 0, "it does not support them");
      for (const board of boards) check(board);
    });

    test("its parameters take their own defaults", () => {
      const defaults = Object.entries(strategy.parameters ?? {}).map(([name, parameter]) => [name, parameter.default]);
      const board = shuffledBoard({ height: 3, width: 4, letters: 26, seed: 1 });
      const run = runStrategy(withParameters(strategy, Object.fromEntries(defaults)), board, { work });
      expect(run.solutions).toEqual(check(board).solutions);
    });

    test("it repeats to the move under a work budget", () => {
      forAll(recipes(CONTEST_SIDE ** 2), 5, (recipe) => {
        const outcome = (): unknown => {
          const { solutions, lowerBound, workSpent } = check(shuffledBoard(recipe), { seed: recipe.seed });
          return { solutions, lowerBound, workSpent };
        };
        expect(outcome()).toEqual(outcome());
      });
    });

    test("it reports its work, and sends heartbeats through a long run", () => {
      expect(check(large, { work: Math.max(work, LONG_RUN) }).workSpent).toBeGreaterThan(0);
    });

    test.each([0, 1000])("it stops when given only %i units of work", (little) => {
      expect(runStrategy(strategy, large, { work: little }).workSpent).toBeLessThanOrEqual(little + overrun);
    });
  });
}
