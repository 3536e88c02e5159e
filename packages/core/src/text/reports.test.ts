// Input from public reports, course files, judges and other solvers.
import { describe, expect, test } from "vitest";
import { goalOf, looksLikeAnswer, parseBoard, parseBoardAndAnswer, parseBoards, replayAnswer } from "../index.ts";
import { rowsOf } from "../puzzle/naming.ts";

const shown = (board) => rowsOf(board).join("/");
const listed = (text, options) =>
  [...parseBoards(text, options)].map(({ line, board, error }) => `${line}: ${board ? shown(board) : error.reason}`);

function refusal(read) {
  try {
    read();
  } catch (error) {
    return { ...error, message: error.message };
  }
}

test.each([
  ["abc\nde_\ngh f", "abc/de_/ghf"],
  ["cb a\ndef\ng_h", "cba/def/g_h"],
  ["123\n456\n#78", "1 2 3/4 5 6/_ 7 8"],
  ["1234#6758", "1 2 3/4 _ 6/7 5 8"],
  ["1 2 3\n4 6 5\n# 8 7", "1 2 3/4 6 5/_ 8 7"],
  ["3 1 2\n4 5 6\n7 8 9", "3 1 2/4 5 6/7 8 _", "9 is taken for the blank"],
  ["123456789A0BDEFC", "1 2 3 4/5 6 7 8/9 10 _ 11/13 14 15 12"],
  ["1 2 3 4\n5 0 7 8\n9 6 B C\nD A E F", "1 2 3 4/5 _ 7 8/9 6 11 12/13 10 14 15"],
  ["1-2-3\n4-_-6\n7-5-8", "1 2 3/4 _ 6/7 5 8"],
  ["1 2 3\n4 0 6\n7 5 8\nEND OF FILE", "1 2 3/4 _ 6/7 5 8", '"END OF FILE" is passed over'],
  ["Given: grid = [[2,3,5],[1,0,4]]\nExpected: 7", "2 3 5/1 _ 4", '"Expected: 7" is passed over'],
  ["# 1\n2 3\nhot\n_at # 5", "hot/_at"],
  ["# 1 2/0 3\n1 2/3 0 # 12", "1 2/3 _"],
])("reads %j", (text, rows, guess) => {
  const notes = [];
  expect(shown(parseBoard(text, { onNote: (note) => notes.push(note) }))).toBe(rows);
  expect(notes).toEqual(guess ? [`${guess}: the board is read as ${rows}`] : []);
});

test.each([
  ["1 2 3\n0 4 5\n# 7 6", "other-game", { line: 3, row: 3, column: 1 }, '"#" at row 3, column 1'],
  ["1 # 3 4\n5 0 7 8\n9 6 11 12\n13 10 14 15", "other-game", { line: 1, row: 1, column: 2 }, '"#" at row 1, column 2'],
  ["3,3,0231=6478", "other-game", { line: 1, row: 2, column: 2 }, "looks like a wall, which is another game"],
  ["1 2 3\n4 0 6\n7 5 0", "other-game", { line: 3, row: 3, column: 3 }, "several blanks is another game"],
  [
    "3 3\nstarting positions for each tile:\n4\n0\n2\n3\n1\n5\n6\n7\n8\ngoal positions:\n0\n1",
    undefined,
    { line: 2 },
    "each tile's position",
  ],
])("refuses %j", (text, reason, place, words) => {
  const error = refusal(() => parseBoard(text));
  expect([error.code, error.reason, error.place]).toEqual(["malformed", reason, place]);
  expect(error.message).toContain(words);
});

test.each([
  ["1 2\n0 3\n\nhot\ncat\n\n1 2\n3 0", ["1: 1 2/_ 3", "4: no-blank", "7: 1 2/3 _"]],
  ["[[[1,2,3],[4,0,5]],[[1,2,3],[0,4,5]]]", ["1: 1 2 3/4 _ 5", "1: 1 2 3/_ 4 5"]],
  ["[\n [[1,2],\n  [0,3]],\n\n [[1,2],\n  [3]]\n]", ["2: 1 2/_ 3", "5: bad-shape"]],
  ["[\n [1,2,3,4,5,6,7,0,8],\n [1,2,3,4,5,6,0,7,8]\n]", ["2: 1 2 3/4 5 6/7 _ 8", "3: 1 2 3/4 5 6/_ 7 8"]],
  ["1 2 3 4 5 6 7 0 8, 1 2 3 4 5 6 0 7 8", ["1: 1 2 3/4 5 6/7 _ 8", "1: 1 2 3/4 5 6/_ 7 8"]],
  [
    "3\n\n2 1 3\n4 5 6\n7 8 0\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n0 7 8",
    ["3: 2 1 3/4 5 6/7 8 _", "7: 1 2 3/4 5 6/7 _ 8", "11: 1 2 3/4 5 6/_ 7 8"],
  ],
])("lists %j", (text, entries) => {
  expect(listed(text)).toEqual(entries);
});

test.each([
  ["1234G6758 12345678G", "G", "1 2 3/4 _ 6/7 5 8", "1 2 3/4 5 6/7 8 _"],
  ["1 _/1 2/3 1/2 3\n3 2/1 1/3 _/1 2", undefined, "1 _/1 2/3 1/2 3", "3 2/1 1/3 _/1 2"],
])("reads %j as a board and its goal", (text, blank, rows, goal) => {
  const board = parseBoard(text, { goal: "next", blank });
  expect([shown(board), shown({ ...board, ...goalOf(board) })]).toEqual([rows, goal]);
});

describe("a paste", () => {
  test("from a spreadsheet may end in an empty cell", () => {
    const { board, answer } = parseBoardAndAnswer("2\t3\t1\t4\n5\t6\t7\t8\n9\t10\t11\t12\n13\t14\t15\t");
    expect([shown(board), answer]).toEqual(["2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 _", undefined]);
  });

  test("with a short row is neither a smaller board nor an answer", () => {
    const text = "1 2 3 4\n5 6 7 8\n9 10 11\n13 0 14 15";
    expect(() => parseBoardAndAnswer(text)).toThrow("row 3 has 3 tiles");
    expect([text, "1 2 3\n4 0 6\n7 5 8\n5 8", "2 3\n1 2 3"].filter(looksLikeAnswer)).toEqual([]);
    expect(["L2DR", "2\n3 2\n3 3", "1 3 3", "2\nleft\nleft", "7L 8L", '{"notation":"L"}'].every(looksLikeAnswer)).toBe(
      true,
    );
  });

  test.each(["Solution: UL", "5 8", "DR", "2\n3 2\n3 3", "up left"])("keeps the answer %j", (text) => {
    const { board, answer, format } = parseBoardAndAnswer(`1 2 3\n4 0 6\n7 5 8\n${text}`);
    expect([shown(board), answer]).toEqual(["1 2 3/4 _ 6/7 5 8", text]);
    expect(replayAnswer(board, answer, format)).toMatchObject({ moves: [7, 8] });
  });
});

test.each([
  [
    "1 2 3 4 0 5",
    [
      { option: "size", value: { height: 2, width: 3 } },
      { option: "size", value: { height: 3, width: 2 } },
    ],
  ],
  ["2 3\n4 5 6\n7 0 8", [{ option: "size", value: { height: 2, width: 3 } }]],
  ["0 1/-1 2", [{ option: "blank", value: "-1" }]],
])("each remedy for %j mends it, and its message names no flag", (text, expected) => {
  const { remedies, message } = refusal(() => parseBoard(text));
  expect(remedies).toMatchObject(expected);
  expect(message).not.toContain("--");
  for (const { option, value, board } of remedies)
    expect(parseBoard(text, { [option]: value })).toMatchObject(board ?? {});
});

describe("a line of rules", () => {
  const text = "# rules: metric=tiles goal=blank-first size=2x3\n1 0 2 3 4 5 | 1\n3 1 2 0 4 5 | 1\n";
  const rules = { width: 3, metric: "tiles", goal: [0, 1, 2, 3, 4, 5] };

  test.each([text, text.slice(2), text.replace("rules: ", ""), text.replaceAll("=", ": ")])(
    "holds below %j",
    (input) => {
      expect([...parseBoards(input, { metric: "tiles" })]).toMatchObject([
        { line: 2, board: rules, notes: [] },
        { line: 3, board: rules },
      ]);
    },
  );

  test("holds for one board, and until the next such line", () => {
    expect(parseBoard("rules: goal='2 1/3 4' blank=4\n1 2\n4 3").goal).toEqual([2, 1, 3, 0]);
    const boards = [...parseBoards(`${text}# rules: metric=slides\n1 2/0 3`)].map(({ board }) => board.metric);
    expect(boards).toEqual(["tiles", "tiles", undefined]);
  });

  test("is refused if an option disagrees, or if it is malformed", () => {
    const [{ error }, more] = parseBoards(text, { metric: "slides" });
    expect([error.reason, error.remedies, more]).toMatchObject([
      "bad-rules",
      [{ option: "metric", value: "tiles" }],
      undefined,
    ]);
    expect(listed("# rules: metric=tile\n1 2/0 3")).toEqual(["1: bad-rules"]);
    expect(listed("# Rules: the usual ones\n1 2/0 3")).toEqual(["2: 1 2/_ 3"]);
  });
});
