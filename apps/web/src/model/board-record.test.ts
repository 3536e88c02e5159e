import { lowerBoundOf, parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { bestTrack, givenAnswer, isProved, learn, recordOf } from "./board-record.ts";

const board = parseBoard("2 3 hot _at");
const short = { moves: [5, 2, 0, 3, 5], by: "exact" };
const long = { moves: [4, 5, 2, 0, 3, 4, 5], by: "greedy" };

test("keeps the shorter answer and the higher bound, in either order", () => {
  const record = recordOf(board);
  expect(learn(learn(record, short, 5), long, 1)).toMatchObject({ best: short, lowerBound: 5 });
  expect(learn(learn(record, long, 1), short, 5)).toMatchObject({ best: short, lowerBound: 5 });
});

test("an invalid answer or an unfinished game is never the best, and proves nothing", () => {
  const game = { moves: short.moves, step: 4, hints: 0, usedFinish: false };
  const record = recordOf(board, { given: givenAnswer(board, "L2DR2U"), game, best: long, lowerBound: 4 });
  expect([bestTrack(record), isProved(record)]).toEqual(["best", false]);
  expect(bestTrack({ ...record, game: { ...game, step: 5 } })).toBe("game");
});

test("a claimed bound falls to an answer that refutes it", () => {
  expect(recordOf(board, { best: short, lowerBound: 6 }).lowerBound).toBe(lowerBoundOf(board));
  expect(learn(recordOf(board, { best: long, lowerBound: 7 }), short, 4).lowerBound).toBe(4);
});
