import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ANSWER_FORMATS,
  formatMoves,
  generateBoard,
  legalMoves,
  movesAlong,
  parseBoard,
  replayAnswer,
  slide,
} from "../index.ts";

const boardIn = (metric) => parseBoard("1 2 3/4 5 6/0 7 8", { metric });

test.each([
  ["slides", [8], { contest: "1\n3 3\n", notation: "L2\n", blank: "RR\n", labels: "8\n" }],
  ["tiles", [7, 8], { contest: "2\n3 2\n3 3\n", notation: "LL\n", blank: "RR\n", labels: "7 8\n" }],
])("writes each format in %s", (metric, moves, texts) => {
  for (const format of ANSWER_FORMATS) expect(formatMoves(boardIn(metric), moves, format)).toBe(texts[format]);
});

test.each([
  ["slides", "L2", undefined, [8]],
  ["slides", "l2", undefined, [8]],
  ["slides", "LL", undefined, [7, 8]],
  ["tiles", "L2", undefined, [7, 8]],
  ["slides", '{"version":1,"notation":"L2"}', undefined, [8]],
  ["slides", "rr", "blank", [8]],
  ["tiles", "['Right', 'Right']", "blank", [7, 8]],
  ["slides", "8", "labels", [8]],
  ["tiles", "7, 8", "labels", [7, 8]],
])("in %s, reads %j as %s", (metric, answer, format, moves) => {
  const played = replayAnswer(boardIn(metric), answer, format);
  expect([played.moves, played.fault]).toEqual([moves, undefined]);
});

test.each([
  ["slides", "RR", undefined, "the way that the blank goes"],
  ["slides", "L2", "blank", "the way that the tiles go"],
  ["slides", "1\n3 3", "labels", "a count and then"],
  ["slides", "1\n2 2", undefined, "if cells counted from 0"],
  ["slides", "3 3", undefined, "with a count line"],
  ["tiles", "2 1\n2 2", undefined, "with a count line first, and if cells counted from 0"],
  ["tiles", "7 8", undefined, "the labels"],
  ["tiles", "2 2 3 3 3", undefined, "the column came before the row"],
  ["tiles", "1 3 3", undefined, "slide several tiles"],
])("in %s, %j as %s is invalid but names what would hold", (metric, answer, format, words) => {
  expect(replayAnswer(boardIn(metric), answer, format).fault.message).toMatch(new RegExp(`would hold.*${words}`));
});

test("the fault gives the format or metric as data", () => {
  expect(replayAnswer(boardIn("slides"), "RR").fault.remedies).toMatchObject([{ option: "format", value: "blank" }]);
  expect(replayAnswer(boardIn("tiles"), "1 3 3").fault.remedies).toMatchObject([{ option: "metric", value: "slides" }]);
});

describe.each(["slides", "tiles"])("in %s", (metric) => {
  test.each([["2\nleft\nleft"], ["2\nRR", "blank"], ["7L 8L"], ["7 left, 8 left"], ["Solution: LL"]])(
    "%j holds",
    (answer, format) => {
      expect(replayAnswer(boardIn(metric), answer, format).fault).toBeUndefined();
    },
  );

  test.each([
    ["3\nleft\nleft", undefined, "announces 3 moves but gives 2"],
    ["3\nRR", "blank", "announces 3 moves"],
    ["7L 8U", undefined, '"8U" cannot move'],
  ])("%j does not", (answer, format, words) => {
    expect(replayAnswer(boardIn(metric), answer, format).fault.message).toContain(words);
  });
});

test("an answer that holds in no convention names none", () => {
  expect(replayAnswer(boardIn("slides"), "L").fault.message).not.toContain("would hold");
});

test("labels are those that were written, with a cell where two are equal", () => {
  expect(formatMoves(parseBoard("0 1/3 2", { blank: "3" }), [0], "labels")).toBe("0\n");
  const twins = parseBoard("2 2 ab _a");
  expect(formatMoves(twins, [3], "labels")).toBe("a@2,2\n");
  expect(replayAnswer(twins, "a", "labels").fault.message).toContain("row 1, column 1 or at row 2, column 2");
});

test("every format reads back any route, in both metrics", () => {
  const metric = fc.constantFrom("slides", "tiles");
  const alphabet = fc.constantFrom(2, 26, "distinct");
  const property = fc.property(fc.nat(), metric, alphabet, fc.array(fc.nat()), (seed, metric, alphabet, choices) => {
    const start = generateBoard(seed, { metric, alphabet, scramble: 20 });
    let board = start;
    const path = choices.map((choice) => {
      const cell = legalMoves(board)[choice % legalMoves(board).length];
      board = slide(board, cell);
      return cell;
    });
    const moves = movesAlong(start, path);
    for (const format of ANSWER_FORMATS) {
      expect(replayAnswer(start, formatMoves(start, moves, format), format).moves).toEqual(moves);
    }
  });
  fc.assert(property, { seed: 1 });
}, 60_000);
