import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { formatBoard, generateBoard, parseBoards, streamBoards } from "../index.ts";
import { rowsOf } from "../puzzle/naming.ts";

vi.setConfig({ testTimeout: 120_000 });

const shown = ({ line, board, reference }) =>
  `${line}: ${board ? rowsOf(board).join("/") : "bad"}${reference === undefined ? "" : ` | ${reference}`}`;
const [A, B] = ["1 2 3/4 5 6/_ 7 8", "4 1 3/7 2 6/_ 5 8"];
const [gridA, gridB] = ["1 2 3\n4 5 6\n0 7 8", "4 1 3\n7 2 6\n0 5 8"];
const [flatA, flatB] = [gridA, gridB].map((grid) => grid.replaceAll("\n", " "));

test.each([
  [gridA, [`1: ${A}`]],
  ["2 3\n\nhot\n\n_at", ["1: hot/_at"]],
  [`# set\n${A} | 2\n${B} | 6\n`, [`2: ${A} | 2`, `3: ${B} | 6`]],
  ["2 2 yl o_ 4\n2 3 r_l sqn 6\n2 3 hot _at", ["1: yl/o_ | 4", "2: r_l/sqn | 6", "3: hot/_at"]],
  [`${flatA} 2\n${flatB} 6`, [`1: ${A} | 2`, `2: ${B} | 6`]],
  [`board,moves\n"1 2/0 3",1\n"${A}",2`, ["2: 1 2/_ 3 | 1", `3: ${A} | 2`]],
  [`No. Tiles\n1 ${flatA}\n2 ${flatB}`, [`2: ${A}`, `3: ${B}`]],
  [`7 ${flatA}\n8 ${flatB}`, [`1: ${A}`, `2: ${B}`]],
  [`1 ${flatA} 2\n2 ${flatB} 6`, [`1: ${A} | 2`, `2: ${B} | 6`]],
  ["1 2 3|4 0 5\n1 2 3|0 4 5 | 1", ["1: 1 2 3/4 _ 5", "2: 1 2 3/_ 4 5 | 1"]],
  [`1. ${A}\n2) ${B}\n3 ${A}`, [`1: ${A}`, `2: ${B}`, `3: ${A}`]],
  [`[[1,2],[0,3]]\n[[1,2],[0,3]\n3x3:${flatA}\n[${flatB}]`, ["1: 1 2/_ 3", "2: bad", `3: ${A}`, `4: ${B}`]],
  [`${A}\nnot a board\n1 2 3/4 5/0 7 8\n1 2 3\n${B}`, [`1: ${A}`, "2: bad", "3: bad", "4: bad", `5: ${B}`]],
  [`1 2 3 4 5 6 7 8 8\n${flatB}`, ["1: bad", `2: ${B}`]],
  [`1 2 3/4 5 6/7 8 8\n${B}`, ["1: bad", `2: ${B}`]],
  [`${flatA}\n1 2 3\n4 5\n${flatB}`, [`1: ${A}`, "2: bad", "3: bad", `4: ${B}`]],
  [`${flatA}\n\n1 2\n\n${flatB}`, [`1: ${A}`, "3: bad", `5: ${B}`]],
  ["2 3 hot xat\n2 3 hot _at", ["1: bad", "2: hot/_at"]],
  ["1 2 3 4 5 6 7 8 9 0 10 11\n1 2 3 4 5 6 7 8 0 9 10 11", ["1: bad", "2: bad"]],
  [`${gridA}\n\n\n${gridB}`, [`1: ${A}`, `6: ${B}`]],
  [`Case 1\n${gridA}\n\nCase 2\n\n${gridB}\n\nThat is all`, [`2: ${A}`, `8: ${B}`]],
  [`${gridA}\n\n1 2 3 4\n5 6 7 8\n9 0 0 12\n13 14 15 11\n\n${gridB}`, [`1: ${A}`, "5: bad", `10: ${B}`]],
  ["hot\n_at\n\nab\n_c", ["1: hot/_at", "4: ab/_c"]],
  ["2 3\nhot\n_at\n2 2\nab\n_\n2 2\nab\n_c", ["1: hot/_at", "4: bad", "7: ab/_c"]],
  [`2\n${gridA}\n${gridB}`, [`2: ${A}`, `5: ${B}`]],
  [`2\n${flatA}\n${flatB}`, [`2: ${A}`, `3: ${B}`]],
  [`2\n\n${gridA}\n\n${gridB}`, [`3: ${A}`, `7: ${B}`]],
  ["2\nhot\n_at\nabc\nd_e", ["2: hot/_at", "4: abc/d_e"]],
  ["2\n2 3\nhot\n_at\n2 2\nab\n_c", ["2: hot/_at", "5: ab/_c"]],
  [`4\n${gridA}\n1 2 3\n4 5 6\n7 8 8\n${gridB}\n${gridA}`, [`2: ${A}`, "5: bad", `8: ${B}`, `11: ${A}`]],
  [`4\n${gridA}\n1 2 3\n4 5\n7 0 8\n${gridB}\n${gridA}`, [`2: ${A}`, "5: bad", `8: ${B}`, `11: ${A}`]],
  [`5\n${gridA}\n${gridB}`, [`2: ${A}`, `5: ${B}`, "1: bad"]],
  [`${gridA}\n${gridB}\n0`, [`1: ${A}`, `4: ${B}`]],
  [`3\n${gridA}\n2\n1 2\n0 3`, [`1: ${A}`, "5: 1 2/_ 3"]],
  ["Case 1\n1 2\n0 3\nCase 2\n1 2\n3 0", ["2: 1 2/_ 3", "5: 1 2/3 _"]],
  ["2\n2 3\nhot\n.at\n\n2 2\nab\n.c", ["2: hot/_at", "6: ab/_c"]],
  ["3\n2 1\n5 0\n\n4 0\n2 1\n3 5", ["1: bad", "5: 4 _/2 1/3 5"]],
  [`${gridA}\n1 2 3\n#REF! 11 6\n0 7 8\n${gridB}`, [`1: ${A}`, "4: bad", `7: ${B}`]],
  ["4\n1 2\n3 0\n0 2\n3 1\n1 0\n3 2\n= 1\n3 0", ["2: 1 2/3 _", "4: _ 2/3 1", "6: 1 _/3 2", "8: bad"]],
  ["40\n3\n15\n67\n\n76\n40\n12\n53", ["1: bad", "6: 7 6/4 _/1 2/5 3"]],
  ["3 2\n5 4\n1 0\n5 3\n0 2\n4 1", ["1: 3 2/5 4/1 _", "4: 5 3/_ 2/4 1"]],
  ["2\nei_c\nzpdc\nsqzc\nwqrv\nqxhh\nl_we", ["2: ei_c/zpdc/sqzc", "5: wqrv/qxhh/l_we"]],
  ["413 2055\n234 510\n153 420", ["1: bad", "2: 2 3 4/5 1 _", "3: 1 5 3/4 2 _"]],
  ["42 51 03\n01 23 45\n12 43 0", ["1: 4 2/5 1/_ 3", "2: _ 1/2 3/4 5", "3: bad"]],
  ["#32 514\n\n502 341", ["1: _ 3 2/5 1 4", "3: 5 _ 2/3 4 1"]],
  ["xj xoops\n\ns_ eg\n\nvr _e", ["1: bad", "3: s_/eg", "5: vr/_e"]],
  ["jduhz\n_7qwgw\ngygel\n\nfneys\n_dwmk\nmnneb", ["1: bad", "5: fneys/_dwmk/mnneb"]],
  ["4 0 2/1 3 5\n7 3 1 5/0 2 4 6", ["1: 4 _ 2/1 3 5", "2: 7 3 1 5/_ 2 4 6"]],
  ["2 3\nads\npp_\n\n2 3\n_qoops\ntrs", ["1: ads/pp_", "5: bad"]],
  ["3\n2\npk\nv_\n2\n_e\nfp\n2\nyk\n_p", ["2: pk/v_", "5: _e/fp", "8: yk/_p"]],
  ["3\n3 3\n123\n4=0\n876\n2 2\n12\n30\n2 2\n12\n03", ["2: bad", "6: 1 2/3 _", "9: 1 2/_ 3"]],
  [
    "5\n0 2\n3 1\n1 2\n0 3\n0 7q\n3 1\n3 0\n2 1\n2 1\n0 3",
    ["2: _ 2/3 1", "4: 1 2/_ 3", "6: bad", "8: 3 _/2 1", "10: 2 1/_ 3"],
  ],
  [`${gridA}\n4 1 3\n0 5 8\n${gridB}\n${gridA}`, [`1: ${A}`, "4: bad", `6: ${B}`, `9: ${A}`]],
  ["3\n3 1\n2 4\n0 5\n3 3 2\n1 0\n4 5\n5 4\n0 1\n2 3", ["2: 3 1/2 4/_ 5", "5: bad", "8: 5 4/_ 1/2 3"]],
  ["3\nabcdefgh_\n_abcdefgh\nab#defgh_", ["2: abc/def/gh_", "3: _ab/cde/fgh", "4: bad"]],
  ["2x2:3,1,2,0\n\n2x2:1,3,0\n\n2x2:3,2,1,0", ["1: 3 1/2 _", "3: bad", "5: 3 2/1 _"]],
  ["1 a b c _\n2 ab_c", ["1: ab/c_", "2: ab/_c"]],
  ["4 3 0 1 7 | 6 2 8 5\n\n1 2 3 4 0 | 5 7 9 8 6", ["1: bad", "3: 1 2 3 4 _/5 7 9 8 6"]],
  ["# 1\n2 2\n1 2\n0 3\n# 2\n2 2\n1 0\n3 2", ["1: bad"]],
  ["# nothing", ["1: bad"]],
])("lists %j", (input, expected) => {
  expect([...parseBoards(input)].map(shown)).toEqual(expected);
});

test("words above a board a line are not dropped in silence", () => {
  expect([...parseBoards(`hot xat\n${A}\n${B}`)].map(({ notes }) => notes)).toEqual([
    [`"hot xat" is passed over: the board is read as ${A}`],
    [],
  ]);
});

test("each board may be followed by its goal", () => {
  const listed = [...parseBoards(`2\n${gridA}\n${gridB}\n${gridB}\n${gridA}`, { goal: "next", metric: "tiles" })];
  expect(listed.map(({ index, board }) => [index, board.metric, board.tiles[0], board.goal[0]])).toEqual([
    [1, "tiles", 1, 4],
    [2, "tiles", 4, 1],
  ]);
});

test("any list of boards reads back, in any form", () => {
  const rows = (board) => rowsOf(board).map((row) => row.replace("_", board.symbols === "numbers" ? "0" : "_"));
  const forms = {
    slashed: (boards) => boards.map((board) => rows(board).join("/")),
    sizedLine: (boards) => boards.map((board) => formatBoard(board).replaceAll("\n", " ")),
    sized: (boards) => boards.map((board) => formatBoard(board).trim()),
    parted: (boards) => boards.map((board) => `${rows(board).join("\n")}\n`),
    counted: (boards) => [boards.length, ...boards.flatMap(rows)],
  };
  const side = fc.integer({ min: 2, max: 9 });
  const shape = fc.record({ height: side, width: side, scramble: fc.constantFrom(0, 3, 300) });
  const form = fc.constantFrom(...Object.keys(forms));
  const property = fc.property(
    shape,
    fc.boolean(),
    form,
    fc.integer({ min: 2, max: 40 }),
    (shape, numbers, form, amount) => {
      const boards = Array.from({ length: amount }, (_, seed) => ({
        ...generateBoard(seed, { ...shape, alphabet: numbers ? "distinct" : 26 }),
        symbols: numbers ? "numbers" : "letters",
      }));
      expect([...parseBoards(forms[form](boards).join("\n"))].map(({ board }) => board)).toEqual(boards);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true, includeErrorInReport: true });
});

test("a stream gives a board before the next is read, however it is cut", async () => {
  const bytes = Buffer.from(`\uFEFF${A} | 2\r\n\r\n${B}\r\n`, "utf16le");
  let sent = 0;
  async function* chunks() {
    for (; sent < bytes.length; sent += 3) yield bytes.subarray(sent, sent + 3);
  }
  const seen = [];
  for await (const listed of streamBoards(chunks())) seen.push([shown(listed), sent < 0.6 * bytes.length]);
  expect(seen).toEqual([
    [`1: ${A} | 2`, true],
    [`3: ${B}`, false],
  ]);
});

test.each([
  ["\0", "not text"],
  ["1 ", "over 1 MiB"],
])("an endless stream of %j is refused", async (unit, words) => {
  async function* chunks() {
    for (;;) yield Buffer.from(unit.repeat(2 ** 16));
  }
  const messages = [];
  for await (const { error } of streamBoards(chunks())) messages.push(error.message);
  expect(messages).toEqual([expect.stringContaining(words)]);
});

test("any text gives a list", () => {
  const text = fc.string({ unit: fc.constantFrom(...'00123  \n\n\n/_xab[],;|:-"#'), maxLength: 60 });
  fc.assert(
    fc.property(text, (input) => [...parseBoards(input)].every(({ board, error }) => board ?? error.message)),
    { seed: 1, numRuns: 500 },
  );
});
