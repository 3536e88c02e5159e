import { generateBoard, parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "./link.ts";

test("reads links of version 1", () => {
  expect(decodeLink("#v=1&board=hot-_at&moves=L2DR2UL2&at=3")).toEqual({
    board: parseBoard("2 3 hot _at"),
    mode: "replay",
    moves: "L2DR2UL2",
    step: 3,
  });
  expect(decodeLink("#v=1&board=1.2-_.3&mode=play")).toEqual({
    board: parseBoard("[[1,2],[0,3]]"),
    mode: "play",
    step: 0,
  });
});

test.each([
  parseBoard("[[2,2],[1,1],[3,0]]"),
  parseBoard("2 2 xx x_"),
  generateBoard(4, { height: 10, width: 10, alphabet: "distinct" }),
])("restores a $height by $width board, and an answer as it was written", (board) => {
  const link = { board, mode: "replay", moves: "2\n1 1 # &at=9 <b>\n", step: 1 };
  expect(decodeLink(encodeLink(link))).toEqual(link);
});

test.each([
  ["#v=2&board=hot-_at", "version 2"],
  ["#v=1&boa", "cut short"],
  ["#v=1&board=hot-_a", "row 2 has 2 tiles"],
  ["#v=1&board=bac-de_", "unsolvable"],
])("refuses %s", (fragment, reason) => {
  expect(() => decodeLink(fragment)).toThrow(reason);
});
