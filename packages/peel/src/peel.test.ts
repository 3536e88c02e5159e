import { beam } from "@slidewise/beam";
import { describeStrategy, runStrategy, shuffledBoard } from "@slidewise/conformance";
import { isSolvable, lowerBoundOf, withParameters, workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { describe, expect, test } from "vitest";
import { peel } from "./index.ts";

describeStrategy(peel(greedy));

/** Greedy, which notes the puzzles that it is given. */
function noting(puzzles) {
  return {
    ...greedy,
    solve: (board, context) => {
      puzzles.push(board);
      context.report({ lowerBound: 1e6, nodes: 1 });
      return greedy.solve(board, context);
    },
  };
}

describe("peel", { timeout: 600_000 }, () => {
  test.each([
    [2, 32, 999, "tiles", 5],
    [32, 2, 999, "slides", 5],
    [3, 21, 26, "slides", 3],
    [11, 11, 999, "tiles", 4],
    [11, 19, 5, "tiles", 6],
    [13, 12, 999, "slides", 4],
  ])("on %ix%i with %i letters in %s, each of %i blocks is gathered", (height, width, letters, metric, blocks) => {
    const puzzles = [];
    const board = shuffledBoard({ height, width, letters, metric, seed: 1 });
    const { reported } = runStrategy(peel(noting(puzzles)), board, { work: 4000 * height * width });
    expect(puzzles).toHaveLength(blocks);
    expect(puzzles.every((puzzle) => isSolvable(puzzle) && Math.max(puzzle.height, puzzle.width) <= 10)).toBe(true);
    expect(reported.lowerBound).toBe(0);
    expect(reported.nodes).toBeGreaterThan(blocks);
  });

  test("the board's only twins may be in the first block, whatever the finisher does with them", () => {
    for (let seed = 1; seed <= 8; seed++) {
      const shuffled = shuffledBoard({ height: 4, width: 8, letters: 99, metric: "tiles", seed });
      const board = { ...shuffled, tiles: shuffled.tiles.map((tile) => (tile === 2 ? 1 : tile)) };
      const puzzles = [];
      runStrategy(withParameters(peel(noting(puzzles)), { side: 6 }), board, { work: 2e5 });
      expect(puzzles.map(isSolvable)).toEqual([true, true]);
    }
  });

  test("with the beam, it comes within 1.65 times the lower bound of a 14x14", () => {
    const board = shuffledBoard({ height: 14, width: 14, letters: 999, metric: "tiles", goal: "blank-first", seed: 1 });
    expect(runStrategy(peel(beam), board, { work: 6e6 }).best.length).toBeLessThan(1.65 * lowerBoundOf(board));
  });

  test("it says how much of an answer is greedy's", () => {
    const board = shuffledBoard({ height: 24, width: 24, letters: 999, seed: 1 });
    const sharesAt = (work) => {
      const shares = [];
      let last = 0;
      const report = ({ fallbackMoves = last }) => {
        last = fallbackMoves;
      };
      const context = { budget: workBudget(work), seed: 1, memoryBytes: 2 ** 27, best: () => undefined, report };
      for (const moves of peel(beam).solve(board, context)) if (moves) shares.push(last / moves.length);
      return [shares[0], shares.at(-1)];
    };
    expect(sharesAt(1e7)).toEqual([1, 0]);
    expect(sharesAt(3e5)[1]).toBeGreaterThan(0.2);
  });

  test("the beam takes windows above 10x10, and a side that no board has is refused", () => {
    const board = shuffledBoard({ height: 12, width: 12, letters: 999, seed: 1 });
    const { solutions } = runStrategy(withParameters(peel(beam), { side: 12 }), board, { work: 2e6 });
    expect(solutions.at(-1).length).toBeLessThan(solutions[0].length / 4);
    expect(() => withParameters(peel(beam), { side: 33 })).toThrow("up to 32");
  });

  test("a pass that runs out of time keeps what it has done", () => {
    const board = shuffledBoard({ height: 24, width: 24, letters: 999, metric: "tiles", seed: 1 });
    const { solutions } = runStrategy(peel(greedy), board, { work: 5e5 });
    expect(solutions.at(-1).length).toBeLessThan(0.9 * solutions[0].length);
  });

  test("a finisher that stalls is started again from another position", () => {
    const board = shuffledBoard({ height: 4, width: 4, letters: 99, metric: "tiles", seed: 1 });
    const puzzles = [];
    const stalling = {
      ...greedy,
      *solve(puzzle, context) {
        puzzles.push(puzzle.tiles);
        while (puzzles.length === 1 && context.budget.remainingMs() > 0) yield void context.budget.spend(1e5);
        return yield* beam.solve(puzzle, { ...context, parameters: { width: 100 } });
      },
    };
    const { solutions } = runStrategy(peel(stalling), board, { work: 1e7 });
    expect([puzzles.length, solutions.length]).toEqual([2, 2]);
    expect(puzzles[1]).not.toEqual(puzzles[0]);
  });

  test("a finisher that cannot take a window, or gives no answer, is stood in for", () => {
    const board = shuffledBoard({ height: 4, width: 14, letters: 99, metric: "tiles", seed: 1 });
    const mute = { name: "mute", supports: () => true, solve: () => [] };
    const expected = runStrategy(peel(greedy), board, { work: 1e5 }).solutions;
    expect(expected.length).toBeGreaterThan(1);
    for (const finisher of [mute, { name: "old" }]) {
      expect(runStrategy(peel(finisher), board, { work: 1e5 }).solutions).toEqual(expected);
    }
  });
});
