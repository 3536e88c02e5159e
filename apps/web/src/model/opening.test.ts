import { parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { readTexts, sortTexts } from "./opening.ts";

const current = parseBoard("2 3 hot _at");

test.each(["L2DR2UL2", "L2 D9", "1\n1 2\n", "0", "5 2 3 1 3 1 1 2 1 2 3", "l2dr2ul2"])(
  "takes %j for an answer",
  (answer) => {
    expect(sortTexts([answer], current, {})).toEqual({ answer });
  },
);

test.each([
  "1 2/0 3",
  "lab _c",
  "1 2 3\n4 5 6",
  "hello",
  "1 2 3 4\n5 6 7 8\n9 10 11\n13 0 14 15",
  "2 3\n1 3\n1",
  "lad\nrub\nd_",
  "#v=2&board=ho",
  "1 2 3/4 5 6/0 7 8\nL2",
])("takes %j for a board, good or broken", (board) => {
  expect(sortTexts([board], current, {})).toEqual({ board });
});

test("takes the labels of a right answer for an answer, so that the fault can name that format", () => {
  expect(sortTexts(["c"], parseBoard("2 2 ab _c"), {})).toEqual({ answer: "c" });
});

test("finds the board in either order", () => {
  expect(sortTexts(["L", "ab _c"], current, {})).toEqual({ board: "ab _c", answer: "L" });
  expect(sortTexts(["ab _c", "L"], current, {})).toEqual({ board: "ab _c", answer: "L" });
});

test("a board alone keeps the mode, and an answer brings up the replay", () => {
  expect(readTexts("ab _c", undefined, "play", {}).mode).toBe("play");
  for (const [board, answer] of [["ab _c", "L"], ["2 2 ab _c\nL"], ["#v=1&board=ab-_c&mode=play", "L"]]) {
    expect(readTexts(board, answer, "play", {})).toMatchObject({ mode: "replay", record: { given: { moves: [3] } } });
  }
  expect(() => readTexts("2 2 ab _c\nL", "L", "play", {})).toThrow("give no other");
});
