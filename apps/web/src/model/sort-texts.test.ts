import { parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { sortTexts } from "./sort-texts.ts";

const current = parseBoard("2 3 hot _at");

test.each(["L2DR2UL2", "L2 D9", "1\n1 2\n", "0"])("takes %j for an answer", (answer) => {
  expect(sortTexts([answer], current)).toEqual({ answer });
});

test.each(["1 2/0 3", "lab _c", "1 2 3\n4 5 6", "hello"])("takes %j for a board, good or broken", (board) => {
  expect(sortTexts([board], current)).toEqual({ board });
});

test("finds the board in either order", () => {
  expect(sortTexts(["L", "ab _c"], current)).toEqual({ board: "ab _c", answer: "L" });
  expect(sortTexts(["ab _c", "L"], current)).toEqual({ board: "ab _c", answer: "L" });
});
