import { scrambledBoard, shuffledBoard } from "@slidewise/conformance";
import { withRules } from "@slidewise/core";
import { expect, test } from "vitest";
import { expectedProofMs } from "./proof-time.ts";

const recipe = (height, width) => ({ height, width, letters: 1024, seed: 1 });

test.each(["slides", "tiles"])("in %s, only small, near or plain boards are expected to be proved in 4 s", (metric) => {
  const isInReach = (board) => expectedProofMs(withRules(board, { metric })) < 4000;
  const oneOddTile = { height: 10, width: 10, tiles: [0, ...Array(98).fill(2), 1] };
  const easy = [shuffledBoard(recipe(3, 3)), shuffledBoard(recipe(4, 4)), scrambledBoard(recipe(8, 8), 5), oneOddTile];
  expect(easy.map(isInReach)).toEqual([true, true, true, true]);
  expect([5, 10, 32].map((side) => isInReach(shuffledBoard(recipe(side, side))))).toEqual([false, false, false]);
});
