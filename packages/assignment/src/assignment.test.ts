import { boardOf, describeStrategy, optimumOf, runStrategy, shuffledBoard } from "@slidewise/conformance";
import { exact } from "@slidewise/exact";
import { describe, expect, test } from "vitest";
import { assignment } from "./assignment.ts";
import { matchTiles } from "./match-tiles.ts";

// Weighted A* depends on this package, so its own tests cover `assignment(weightedAstar)`.
describeStrategy(assignment(exact), { work: 15_000, answersUpToCells: 6 });

/** What the wrapper hands to a strategy that uses all its time and finds nothing. */
function callsFor(board) {
  const calls = [];
  const idler = {
    name: "idler",
    *solve({ tiles }, { budget }) {
      calls.push({ tiles, ms: budget.remainingMs() });
      while (budget.remainingMs() > 0) yield budget.spend(1000);
      return { lowerBound: 0 };
    },
  };
  runStrategy(assignment(idler), board, { work: 600_000 });
  return calls;
}

describe("assignment", { timeout: 60_000 }, () => {
  test("shares the budget among six different matchings of distinct tiles", () => {
    const calls = callsFor(shuffledBoard({ height: 3, width: 3, letters: 2, seed: 1 }));
    expect(new Set(calls.map(({ tiles }) => tiles.join())).size).toBe(6);
    for (const { tiles, ms } of calls) {
      expect(new Set(tiles).size).toBe(9);
      expect(ms).toBeCloseTo(10, 0);
    }
  });

  test("gives the whole budget to a board's only matching", () => {
    const calls = callsFor(boardOf("hfg bed c_a"));
    expect(calls).toHaveLength(1);
    expect(calls[0].ms).toBeCloseTo(60, 0);
  });

  test("keeps to the cheapest matching when time is short for the board", () => {
    const board = shuffledBoard({ height: 6, width: 6, letters: 5, seed: 1 });
    const cheapest = matchTiles(board).map((goal) => (goal + 1) % 36);
    expect(callsFor(board).map(({ tiles }) => tiles)).toEqual([cheapest]);
  });

  test("drops the inner proof, and can beat the cheapest matching", () => {
    const runs = Array.from({ length: 20 }, (_, seed) => {
      const board = shuffledBoard({ height: 2, width: 3, letters: 2, seed });
      const run = runStrategy(assignment(exact), board, { work: 1e6 });
      expect(run.lowerBound).toBe(0);
      return { first: run.solutions[0].length, last: run.best.length, optimum: optimumOf(board) };
    });
    expect(runs.some(({ first, last, optimum }) => first > optimum && last === optimum)).toBe(true);
  });
});
