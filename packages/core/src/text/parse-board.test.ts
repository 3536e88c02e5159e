import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BoardError, formatBoard, generateBoard, goalOf, parseBoard } from "../index.ts";

const SAMPLE = "2 3\nhot\n_at\n";
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe("forms of the sample", () => {
  test.each([
    ["clean", SAMPLE],
    ["one line", "2 3 hot _at"],
    ["CRLF", "2 3\r\nhot\r\n_at\r\n"],
    ["CR", "2 3\rhot\r_at"],
    ["UTF-8 BOM", Buffer.from(`\uFEFF${SAMPLE}`)],
    ["BOM in a string", `\uFEFF${SAMPLE}`],
    ["UTF-16", utf16("2 3\r\nhot\r\n_at\r\n")],
    ["UTF-16, big-endian", utf16(SAMPLE).swap16()],
    ["blank lines", "\n\n2 3\n\nhot\n \n_at\n\n"],
    ["trailing and no-break spaces", "2\u00A03 \nhot\u00A0\n_at\t\n"],
    ["comments", "# 1/2 of [it]\n2 3 # size\nhot\n_at#end"],
    ["upper case, no size", "H O T\n_ A T"],
    ["a code fence", "```text\n2 3\nhot\n_at\n```"],
    ["tabs", "2\t3\nh\to\tt\n_\ta\tt"],
    ["commas", "2,3,\nh,o,t\n_, a, t\n,,\n"],
    ["quoted cells", '"h";"o";"t"\n"_";"a";"t"'],
    ["one line, no size", "hot _at"],
    ["one line of tiles", "2 3 h o t _ a t"],
    ["one word", "2 3 hot_at"],
    ["slashes", "hot/_at"],
    ["JSON", '[["h","o","t"],["_","a","t"]]'],
    ["JSON with null", '[["H","O","T"],\n[null,"A","T"]]'],
    ["JSON with 0", '[["h","o","t"],[0,"a","t"]]'],
    ["JSON strings", '["hot","_at"]'],
  ])("%s", (_, input) => {
    expect(parseBoard(input)).toEqual({ height: 2, width: 3, tiles: [8, 15, 20, 0, 1, 20], symbols: "letters" });
  });
});

describe("numbered tiles", () => {
  test.each([
    "1 2 3/4 5 6/7 0 8",
    "1 2 3\n4 5 6\n7 _ 8",
    "1,2,3\n4,5,6\n7,X,8",
    "3 3\n1 2 3\n4 5 6\n7 0 8",
    "3\n1 2 3\n4 5 6\n7 0 8",
    "3 3 1 2 3 4 5 6 7 0 8",
    "3 3 1 2 3/4 5 6/7 x 8",
    "1 2 3 4 5 6 7 0 8",
    "123/456/708",
    "3 3 123 456 7_8",
    "[[1,2,3],[4,5,6],[7,0,8]]",
    '[[1,2,3],[4,5,6],[7,"_",8]]',
    "[[1,2,3],[4,5,6],[7,null,8]]",
  ])("%j", (input) => {
    expect(parseBoard(input)).toEqual({ height: 3, width: 3, tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8], symbols: "numbers" });
  });

  test.each([
    ["[[1,2],[0,3]]", [1, 2, 0, 3]],
    ["2 2\n1 2\n0 3", [1, 2, 0, 3]],
    ["1 2\n0 3", [1, 2, 0, 3]],
    ["3 2\n1 0", [3, 2, 1, 0]],
    ["11 30\n2 0", [11, 30, 2, 0]],
    ["3 2\n1 4\n5 6\n7 0", [3, 2, 1, 4, 5, 6, 7, 0]],
    ["2 2\n1 1\n0 1", [1, 1, 0, 1]],
    ["3 2/1 4/5 6/7 0", [3, 2, 1, 4, 5, 6, 7, 0]],
  ])("tells a size from a row of two in %j", (input, tiles) => {
    expect(parseBoard(input).tiles).toEqual(tiles);
  });

  test("sort as numbers", () => {
    expect(goalOf(parseBoard("10 9/2 0")).tiles).toEqual([2, 9, 10, 0]);
  });

  test("x is a letter among letters", () => {
    expect(parseBoard("2 2 xx x_").tiles).toEqual([24, 24, 24, 0]);
  });
});

test.each([
  ["2 3 ab_ c_d", "malformed", "row 1, column 3 and at row 2, column 2"],
  ["3 3 a_f hge db", "malformed", "row 3 has 2 tiles where 3 are expected"],
  ["ab\ncde\nfg_", "malformed", "row 1 has 2 tiles where 3 are expected"],
  ["3 3\nabc\nde_", "malformed", "2 rows where 3 are expected"],
  ["2 2\nab\nc_\nde", "malformed", "3 rows where 2 are expected"],
  ["2 3 hot xat", "malformed", "no blank"],
  ["2 3 hét _at", "malformed", '"é" at row 1, column 2'],
  ["2 3 h\u001Bt _at", "malformed", '"\\u001b" at row 1, column 2'],
  ["1 2 3/4 a 6/7 0 8", "malformed", '"a" at row 2, column 2'],
  ["1 -2/3 0", "malformed", '"-2" at row 1, column 2'],
  ["1 2 3 4 0 5", "malformed", 'could be 2x3 or 3x2: give the size or mark the rows, like "1 2 3/4 0 5"'],
  ["3 2\n1 2\n3 0", "malformed", "2 rows where 3 are expected. Or else it is a 3x2"],
  ["[[1,2],[0,3]", "malformed", "brackets do not match"],
  [" \n# nothing", "malformed", "empty"],
  ["2\0 \0", "malformed", "UTF-16"],
  ["1 3 ab_", "malformed", "1x3"],
  ["33 2", "oversize", "33x2"],
  ["99999999999 3 abc", "oversize", "each side must be 2 to 32"],
  [`${"a".repeat(33)}\n${"a".repeat(32)}_`, "oversize", "2x33"],
])("refuses %j", (input, code, words) => {
  expect(() => parseBoard(input)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test("takes 1 MiB and no more", () => {
  expect(parseBoard(SAMPLE.padEnd(2 ** 20)).width).toBe(3);
  expect(() => parseBoard(SAMPLE.padEnd(2 ** 20 + 1))).toThrow("over 1 MiB");
});

test("reads back what it writes, up to 1,023 distinct numbers", () => {
  const side = fc.integer({ min: 2, max: 12 });
  const alphabet = fc.constantFrom(1, 3, 26, "distinct");
  const property = fc.property(side, side, alphabet, fc.nat(), (height, width, alphabet, seed) => {
    const board = generateBoard(seed, { height, width, alphabet, scramble: 200 });
    expect(parseBoard(formatBoard(board))).toEqual(board);
    expect(parseBoard(formatBoard(board).replaceAll("\n", " "))).toEqual(board);
  });
  fc.assert(property, { seed: 1, numRuns: 100, examples: [[32, 32, "distinct", 1]] });
}, 120_000);

test("any text gives a board or a BoardError", () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123 \n\n/_xab[](),;|:-"#'), maxLength: 24 });
  const property = fc.property(text, (input) => {
    try {
      return parseBoard(input).tiles.includes(0);
    } catch (error) {
      return error instanceof BoardError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
}, 120_000);
