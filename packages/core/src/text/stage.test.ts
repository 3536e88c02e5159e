import { expect, test } from "vitest";
import {
  ANY,
  describeMove,
  formatBoard,
  formatSteps,
  generateBoard,
  goalOf,
  isContest,
  parseBoard,
  replay,
  stageNameOf,
  withRules,
} from "../index.ts";

const TEXT = "4 1 3/7 2 6/0 5 8";
const _ = ANY;

test.each([
  "rows:1",
  " Rows:1\n",
  "1 2 3/? ? ?/? ? ?",
  "1 2 3/* * */* * *",
  "123/???/???",
  "123??????",
  "3 3\n1 2 3\n? ? ?\n? ? ?\n",
  "[[1,2,3],[?,?,?],[?,?,?]]",
  '1,2,3\r\n"?","?","?"\r\n*,*,*',
  "# the first row?\n01 02 03\n? ? ?\n? ? ?",
])("%j is the first row", (goal) => {
  const board = parseBoard(TEXT, { goal });
  expect([board.goal, stageNameOf(board)]).toEqual([[1, 2, 3, _, _, _, _, _, _], "rows:1"]);
});

test.each([
  ["columns:1", [1, _, _, 4, _, _, 7, _, _]],
  ["fringe:1", [1, 2, 3, 4, _, _, 7, _, _]],
  ["? ? ?/? 0 ?/? ? 1", [_, _, _, _, 0, _, _, _, 1]],
  ["fringe:2", undefined],
  ["rows:3", undefined],
  ["1 2 3/4 5 6/7 8 *", undefined],
  ["1 2 3/4 ? 6/7 8 0", undefined],
])("%j is %j", (goal, tiles) => {
  const board = parseBoard(TEXT, { goal });
  expect(board.goal).toEqual(tiles);
  expect(parseBoard(TEXT, { goal: formatBoard({ ...board, ...goalOf(board) }) })).toEqual(board);
});

test.each([
  ["rows:4", /no stage rows:4.*3 rows/],
  ["rows:0", /counts from 1/],
  ["row:1", /nor one of .*rows:N/],
  ["1 2 3/? ? ?", /6 cells, but the board has 9/],
  ["1 2 9/? ? ?/? ? ?", /"9" at row 1, column 3/],
  ["1 1 2/? ? ?/? ? ?", /asks for more than the board has: 1/],
])("%j is refused", (goal, message) => {
  expect(() => parseBoard(TEXT, { goal })).toThrow(message);
});

test("a stage is never the contest's puzzle, and only cells that count can be wrong", () => {
  const board = withRules(parseBoard(TEXT), { goal: [_, _, _, _, _, _, _, 5, 0] });
  expect(isContest(board)).toBe(false);
  expect(replay(board, []).fault.message).toMatch(/row 3, column 3/);
});

test("a seed gives the same tiles with a named stage", () => {
  const size = { height: 4, width: 4 };
  expect(generateBoard(5, { ...size, goal: "rows:2" })).toEqual(withRules(generateBoard(5, size), { goal: "rows:2" }));
});

test("a move is told in words, above the board that it leaves", () => {
  const wide = parseBoard("1 2 3 4 5/0 6 7 8 10");
  expect([0, 7, 8, 9].map((cell) => describeMove(wide, cell))).toEqual([
    "Slide 1 down",
    "Slide 6 and 7 left",
    "Slide 6, 7 and 8 left",
    "Slide the 4 tiles from 6 to 10 left",
  ]);
  expect([...formatSteps(parseBoard("1 10/0 3"), [3, 1])].join("")).toBe(
    "Start\n 1 10\n _  3\n\n1. Slide 3 left\n 1 10\n 3  _\n\n2. Slide 10 down\n 1  _\n 3 10\n",
  );
});
