import { optimumOf, runStrategy, shuffledBoard } from "@slidewise/conformance";
import {
  createRandom,
  goalOf,
  lowerBoundOf,
  scramble,
  timeBudget,
  withParameters,
  withRules,
  workBudget,
} from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { exact } from "./exact.ts";
import { forgetTables } from "./kernel/workspace.ts";

const withoutTables = withParameters(exact, { tableTiles: 0 });

/** A board `moves` from a goal that is itself shuffled, so that its blank and its equal tiles lie anywhere. */
function boardNearAnyGoal(recipe, metric, moves) {
  const { height, width, tiles } = shuffledBoard(recipe);
  const goal = goalOf(withRules({ height, width, tiles }, { goal: tiles, metric }));
  return scramble(goal, moves, createRandom(recipe.seed), { onward: true });
}

function shuffled4x4(metric, seed) {
  return withRules(shuffledBoard({ height: 4, width: 4, letters: 99, seed }), { metric });
}

function reportsOf(board, budget) {
  const reports = [];
  const context = {
    budget,
    seed: 1,
    memoryBytes: 2 ** 28,
    best: () => undefined,
    report: (news) => reports.push(news),
  };
  for (const _ of exact.solve(board, context));
  // How often it says the same depends on the tables that it finds built.
  return reports.filter(
    (news, index) => String(Object.values(news)) !== String(Object.values(reports[index - 1] ?? {})),
  );
}

describe.each(["slides", "tiles"])("exact in %s", { timeout: 300_000 }, (metric) => {
  test("agrees with a naive search for any goal and size", () => {
    for (const [seed, [height, width, letters, slides]] of [
      [2, 2, 9, 5],
      [3, 2, 9, 20],
      [2, 4, 3, 20],
      [3, 3, 4, 20],
      [5, 5, 3, 4],
      [2, 32, 99, 2],
      [12, 11, 2, 2],
      [32, 32, 1023, 1],
    ].entries()) {
      const board = boardNearAnyGoal({ height, width, letters, seed }, metric, slides + (metric === "tiles" ? 4 : 0));
      const { best, lowerBound } = runStrategy(exact, board, { work: 1e7 });
      expect([best.length, lowerBound]).toEqual(Array(2).fill(optimumOf(board)));
    }
  });

  test("proves a light scramble of a 32x32, whose blank has passed cell 127", () => {
    const board = boardNearAnyGoal({ height: 32, width: 32, letters: 1023, seed: 1 }, metric, 5);
    const { best, lowerBound } = runStrategy(exact, board, { work: 1e8 });
    expect(Math.max(...best)).toBeGreaterThan(127);
    expect([best.length, lowerBound]).toEqual([5, 5]);
  });

  test.each([
    [4, 4, 99],
    [4, 4, 5],
    [3, 5, 9],
    [7, 2, 7],
  ])("tables change no optimum on a %ix%i of %i letters, with any goal", (height, width, letters) => {
    for (const seed of [1, 2]) {
      const board = boardNearAnyGoal({ height, width, letters, seed }, metric, metric === "tiles" ? 44 : 23);
      const [plain, tabled] = [withoutTables, exact].map((strategy) => runStrategy(strategy, board, { work: 1e9 }));
      expect([tabled.best.length, tabled.lowerBound]).toEqual([plain.best.length, plain.best.length]);
    }
  });

  test("proves a shuffled 4x4 in the work of 4 s, and stops at once at a known optimum's length", () => {
    const board = shuffled4x4(metric, 2);
    const alone = runStrategy(exact, board, { work: 40e6 });
    expect(alone.lowerBound).toBe(alone.best.length);
    expect(alone.longestSilence).toBeLessThan(200_000);
    const told = runStrategy(exact, board, { work: 40e6, known: alone.best });
    expect(told).toMatchObject({ solutions: [], lowerBound: alone.best.length });
    expect(told.workSpent).toBeLessThan(alone.workSpent);
  });

  test("reports a rising bound and its nodes, from the static bound on", () => {
    const board = shuffled4x4(metric, 2);
    const reports = reportsOf(board, workBudget(2e6));
    expect(reports[0]).toEqual({ lowerBound: lowerBoundOf(board), nodes: 0 });
    for (const key of ["lowerBound", "nodes"]) {
      const values = reports.map((report) => report[key]);
      expect(values).toEqual(values.toSorted((a, b) => a - b));
      expect(new Set(values).size).toBeGreaterThan(2);
    }
  });

  test("kept tables, even after a stop, spare nodes under a clock and change nothing under work", () => {
    const board = withRules(shuffledBoard({ height: 2, width: 7, letters: 99, seed: 1 }), { metric });
    forgetTables();
    const cold = reportsOf(board, workBudget(40e6));
    expect(reportsOf(board, workBudget(40e6))).toEqual(cold);
    expect(reportsOf(board, timeBudget(1e6)).at(-1).nodes).toBeLessThan(cold.at(-1).nodes);

    forgetTables();
    const context = { budget: workBudget(40e6), seed: 1, memoryBytes: 2 ** 28, best: () => undefined };
    for (const beats of [2, 5, 8, 11]) {
      const search = exact.solve(board, context);
      for (let beat = 0; beat < beats; beat++) search.next();
      search.return({ lowerBound: 0 });
    }
    expect(reportsOf(board, workBudget(40e6))).toEqual(cold);
  });

  test("builds no tables that its memory cannot hold", () => {
    forgetTables();
    const run = runStrategy(exact, shuffled4x4(metric, 1), { work: 5e6, memoryBytes: 2 ** 22 });
    expect(run.peakBufferBytes).toBeLessThanOrEqual(2 ** 22);
  });

  test("raises the static bound of a large board, and stops with its budget", () => {
    const board = withRules(shuffledBoard({ height: 6, width: 6, letters: 99, seed: 1 }), { metric });
    const run = runStrategy(exact, board, { work: 500_000 });
    expect(run.lowerBound).toBeGreaterThan(lowerBoundOf(board));
    expect(run.workSpent).toBeLessThan(600_000);
  });
});
