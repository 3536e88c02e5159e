import { createRandom, generateBoard, legalMoves, parseBoard, slide } from "@slidewise/core";
import { expect, test } from "vitest";
import { doubtOf, impossibility, ReferenceCheck } from "./references.ts";

const board = parseBoard("1 2 3/4 5 6/0 7 8", { metric: "tiles" });

test.each([
  [{ reference: 2, moves: 2 }, undefined],
  [{ reference: 2, moves: 40 }, undefined],
  [{ reference: 10, moves: 8 }, undefined],
  [{ reference: 0, moves: 2 }, "below the lower bound of 2"],
  [{ reference: 4, lowerBound: 6 }, "below the lower bound of 6"],
  [{ reference: 3 }, "wrong parity"],
  [{ reference: 4, moves: 2 }, "beaten by far, with 2 moves for 4"],
])("%o is doubted as: %s", (lengths, words) => {
  expect(doubtOf(board, lengths)).toEqual(words && expect.stringContaining(words));
});

test.each(["slides", "tiles"])("the length of a true solution in %s is never impossible", (metric) => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = createRandom(seed);
    const goal = ["sorted", "blank-first"][seed % 2];
    let walked = generateBoard(seed, { height: 3, width: 4, alphabet: 1 + (seed % 12), scramble: 0, metric, goal });
    for (let reference = 1; reference <= 20; reference++) {
      const moves = legalMoves(walked);
      walked = slide(walked, moves[random(moves.length)]);
      expect(impossibility(walked, { reference })).toBeUndefined();
    }
  }
});

test("a list is beaten in its total, and is spoilt by any impossible reference", () => {
  const check = new ReferenceCheck();
  check.add("#1", board, { reference: 4, moves: 2 });
  check.add("#2", board, { reference: 40, moves: 40 });
  check.add("#3", board, { reference: 400 });
  expect(check.doubt).toBeUndefined();
  check.add("#4", board, { reference: 3, moves: 2 });
  check.add("#5", board, { reference: 1, moves: 2 });
  expect(check.doubt).toContain("the reference of #4, 3, has the wrong parity (2 are impossible)");
});
