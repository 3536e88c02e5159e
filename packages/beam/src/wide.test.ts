import { runStrategy, scrambledBoard, shuffledBoard } from "@slidewise/conformance/tools";
import { createPool, lowerBoundOf, withParameters } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { expect, test, vi } from "vitest";
import { beam, beamWith } from "./beam.ts";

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

/** The beam, with a finisher that notes what it is handed, and searches in the beam's own memory first. */
function finished(board, options) {
  const handed = [];
  const finisher = {
    name: "finisher",
    *solve(position, context) {
      handed.push(lowerBoundOf({ ...position, metric: "tiles" }));
      runStrategy(beam, shuffledBoard({ height: 4, width: 4, letters: 9, seed: 1 }), { work: 1e5, pool: context.pool });
      context.report({ fallbackMoves: 1 });
      return yield* greedy.solve(position, context);
    },
  };
  return { handed, ...runStrategy(beamWith(finisher), board, options) };
}

test("a first run that is too slow leaves a finisher its progress", () => {
  const board = shuffledBoard({ height: 32, width: 32, letters: 9999, seed: 1 });
  const { handed, solutions } = finished(board, { work: 4e6 });
  expect(solutions).not.toEqual([]);
  expect(handed[0]).toBeLessThan(0.7 * lowerBoundOf({ ...board, metric: "tiles" }));
});

test("a stalled run is finished from the closest that it came, and a wide run follows", () => {
  const pool = createPool([]);
  const runs = [1, 2, 3, 4, 5, 6]
    .map((seed) => finished(shuffledBoard({ height: 2, width: 24, letters: 99, seed }), { work: 3e6, pool }))
    .filter(({ handed }) => handed.length > 0);
  expect(runs.length).toBeGreaterThan(0);
  for (const { handed } of runs) expect(handed[0]).toBeLessThan(24);
  expect(runs.some(({ solutions }) => solutions.at(-1).length < 0.8 * solutions[0].length)).toBe(true);
});
