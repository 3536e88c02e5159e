import { goalOf, isSolvable, isSolved, parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { deal, numberedBoard } from "./deal.ts";

test.each(["2 2 aa a_", "2 2 ab c_", "2 3 aaa ab_", "2 4 abcd efg_"])(
  "never deals %s solved or unsolvable",
  (text) => {
    const board = parseBoard(text);
    for (let seed = 0; seed < 100; seed++) {
      const dealt = deal(board, seed);
      expect([isSolved(dealt), isSolvable(dealt)]).toEqual([false, true]);
      expect(goalOf(dealt)).toEqual(goalOf(board));
    }
  },
  60_000,
);

test("can deal every unsolved position of the 2x2", () => {
  const deals = Array.from({ length: 200 }, (_, seed) => deal(numberedBoard(2), seed).tiles.join());
  expect(new Set(deals).size).toBe(11);
}, 60_000);
