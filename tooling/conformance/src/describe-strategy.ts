import type { Board, Strategy } from "@slidewise/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type BoardRecipe, scrambledBoard, shuffledBoard } from "./boards.ts";
import { HARD_CASES } from "./hard-cases.ts";
import { optimumOf } from "./oracle.ts";
import { type Run, type RunOptions, runStrategy } from "./run-strategy.ts";

export interface ConformanceOptions {
  /** The work budget of one run. Default: 50,000. The suite makes about 180 runs. */
  readonly work?: number;
  /** Boards of up to this many cells must get an answer within `work`. Default: 100, which is all. */
  readonly answersUpToCells?: number;
  /** Boards of up to this many cells must be proved optimal within `work`. Default: 0. */
  readonly provesUpToCells?: number;
  /** Work allowed past the budget, as for finishing a first answer. Default: 500,000, which is 50 ms. */
  readonly overrun?: number;
}

/** Heartbeats are due every 20 ms. This is 50. */
const LONGEST_SILENCE = 500_000;

/** Long enough to show a missing heartbeat. */
const LONG_RUN = 2 * LONGEST_SILENCE;

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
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

/** `describeStrategy(greedy)`, in a test file, holds a strategy to the `Strategy` contract. Every run is seeded. */
export function describeStrategy(strategy: Strategy, options: ConformanceOptions = {}): void {
  const { work = 50_000, answersUpToCells = 100, provesUpToCells = 0, overrun = 500_000 } = options;
  const large = shuffledBoard({ height: 10, width: 10, letters: 26, seed: 1 });

  function check(board: Board, changes: Partial<RunOptions> = {}): Run {
    const run = runStrategy(strategy, board, { work, ...changes });
    if (board.tiles.length <= answersUpToCells) expect(run.best, "an answer").toBeDefined();
    if (board.tiles.length <= provesUpToCells) expect(run.lowerBound, "a proof").toBe(run.best?.length);
    expect(run.workSpent, "work spent").toBeLessThanOrEqual((changes.work ?? work) + overrun);
    expect(run.longestSilence, "work between heartbeats").toBeLessThanOrEqual(LONGEST_SILENCE);
    return run;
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
      forAll(recipes(100), 25, (recipe) => {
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
      forAll(fc.tuple(recipes(100), fc.nat(8)), 20, ([recipe, slides]) => {
        expect(check(scrambledBoard(recipe, slides)).lowerBound).toBeLessThanOrEqual(slides);
      });
    });

    test("it stays correct when a solution is already known", () => {
      forAll(recipes(6), 5, (recipe) => {
        const board = shuffledBoard(recipe);
        const run = check(board, { known: check(board).best });
        expect(run.lowerBound).toBeLessThanOrEqual(optimumOf(board));
      });
    });

    test("it repeats to the move under a work budget", () => {
      forAll(recipes(100), 5, (recipe) => {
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
