import { runStrategy, scrambledBoard, shuffledBoard } from "@slidewise/conformance/tools";
import { lowerBoundOf, withParameters } from "@slidewise/core";
import { expect, test, vi } from "vitest";
import { beam } from "./beam.ts";

vi.setConfig({ testTimeout: 60_000 });

test.each([
  [12, 12, 999, 560],
  [13, 11, 26, 440],
  [20, 3, 999, 230],
  [4, 32, 3, 330],
])("a shuffled %ix%i with %i letters takes at most %i slides", (height, width, letters, most) => {
  const board = shuffledBoard({ height, width, letters, seed: 1 });
  expect(runStrategy(beam, board, { work: 2e6 }).best.length).toBeLessThanOrEqual(most);
});

test.each([
  ["slides", 20],
  ["tiles", 60],
])("it undoes a light scramble of a 32x32 in %s, whatever the goal", (metric, moves) => {
  const board = scrambledBoard({ height: 32, width: 32, letters: 9999, metric, goal: "blank-first", seed: 1 }, moves);
  expect(runStrategy(beam, board, { work: 1e6 }).best.length).toBeLessThanOrEqual(moves);
});

test("in tiles the blank is not trapped in a corner of a 15x15", () => {
  const board = shuffledBoard({ height: 15, width: 15, letters: 999, metric: "tiles", seed: 1 });
  const { best } = runStrategy(withParameters(beam, { width: 32 }), board, { work: 2e7 });
  expect(best.length).toBeLessThan(1.8 * lowerBoundOf(board));
});

test("a large board is solved with no memory to spare", () => {
  const board = shuffledBoard({ height: 14, width: 16, letters: 999, seed: 2 });
  expect(runStrategy(beam, board, { work: 2e6, memoryBytes: 0 }).solutions).not.toEqual([]);
});

test("it gives up a first answer at the share of the budget that it is told", () => {
  const board = shuffledBoard({ height: 32, width: 32, letters: 9999, seed: 1 });
  const { solutions, workSpent } = runStrategy(withParameters(beam, { giveUp: 0.5 }), board, { work: 2e6 });
  expect(solutions).toEqual([]);
  expect(workSpent / 2e6).toBeCloseTo(0.5, 1);
});
