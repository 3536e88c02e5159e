import { formatNotation, generateBoard, isContest, parseBoard, withRules } from "@slidewise/core";
import { solve } from "@slidewise/solver";
import { expect, test } from "vitest";
import version1 from "../../fixtures/version-1-links.json";
import version2 from "../../fixtures/version-2-links.json";
import { givenAnswer, recordOf } from "../model/board-record.ts";
import { shownBy } from "../model/state.ts";
import { rowsOfNames } from "../model/tile-name.ts";
import { decodeLink, encodeLink, linkIn } from "./link.ts";

test.each([...version1, ...version2])("a released link opens: $what", ({ link, what: _, ...expected }) => {
  for (const place of [decodeLink(link), decodeLink(encodeLink(decodeLink(link)))]) {
    const { board, step, timeline } = shownBy(place);
    const tiles = rowsOfNames(board).flat().join(" ");
    const invalid = place.record.given?.fault !== undefined;
    expect({ mode: place.mode, tiles, step, length: timeline.moves.length, invalid }).toEqual(expected);
    if (link.startsWith("#v=1")) expect(isContest(board)).toBe(true);
  }
});

test.each(version2)("nothing is lost from a released link of version 2: $what", ({ link }) => {
  // A later release may know a higher bound without a search.
  const withoutBound = (text) => text.replace(/&bound=\d+/, "");
  expect(withoutBound(encodeLink(decodeLink(link)))).toBe(withoutBound(link));
});

test.each([".", ")", ").", ",", "]", "!", "?", "%22", "%3E.", "”", "%E2%80%9D", "**"])(
  "a link may be followed by %s",
  (end) => {
    for (const { link } of [...version1, ...version2]) expect(decodeLink(link + end)).toEqual(decodeLink(link));
  },
);

async function fullPlace(board) {
  const { moves } = await solve(board, { strategy: "greedy" });
  const game = { moves: moves.slice(0, 3), step: 1, hints: 2, usedFinish: true, sawAnswer: true };
  const failure = { kind: "overrun", message: "took 1.1 s & <more>" };
  const record = recordOf(board, {
    name: "a & b #1",
    difficulty: "hard",
    runCase: { index: 0, result: { solver: "./mine.ts:k=v", moves: 3, score: 0, seconds: 1.1, failure } },
    given: { ...givenAnswer(board, "2\n1 1 # &at=9 <b>\n", "contest"), maybeCut: false },
    best: { moves, by: "the deal" },
    latest: { moves, by: "a.b" },
    game,
    earlier: [game, { ...game, moves: [], step: 0 }],
    hinted: moves,
    seen: true,
    watching: "best",
    step: 2,
    draft: withRules(parseBoard("[[2,1],[3,0]]"), { metric: "tiles", goal: [1, 0, 2, 3] }),
  });
  return { record, mode: "arrange" };
}

test.each([
  parseBoard("[[2,2],[1,1],[0,3]]"),
  withRules(parseBoard("2 3 hot _at"), { goal: parseBoard("tt_/oha"), metric: "tiles" }),
  generateBoard(4, { height: 5, width: 3, goal: "spiral" }),
  generateBoard(4, { height: 32, width: 32, alphabet: "distinct", goal: "blank-first", metric: "tiles" }),
])(
  "version 2 holds the whole of a $height by $width record",
  async (board) => {
    const place = await fullPlace(board);
    expect(decodeLink(encodeLink(place))).toEqual(place);
  },
  60_000,
);

test("version 2 is read as the manual has it", () => {
  const { record, mode } = decodeLink("#v=2&board=1.2.3-_.4.5&goal=sorted&metric=tiles&mode=play&game=LL.1&size=2x3");
  expect([
    mode,
    record.board.metric,
    formatNotation(record.board, record.game.moves.slice(0, record.game.step)),
  ]).toEqual(["play", "tiles", "L"]);
});

test("a link of version 2 that is cut anywhere says so", async () => {
  const link = encodeLink(await fullPlace(generateBoard(2, { height: 2, width: 12 })));
  for (let end = 1; end < link.length; end++) expect(() => decodeLink(link.slice(0, end))).toThrow("cut short");
});

test.each([
  ["#v=3&board=hot-_at", "version 3"],
  ["#v=1&boa", "cut short"],
  ["#v=1&board=hot-_a", /cut short.*row 2 has 2 tiles/],
  ["#v=1&board=bac-de_&moves=", "unsolvable"],
  ["#v=2&board=bac-de_&size=2x3", "unsolvable"],
  ["#v=2&board=hot-_at&metric=hops&size=2x3", "metric"],
  ["#v=2&board=hot-_at&goal=hat-_at&size=2x3", "goal"],
  ["#v=2&board=hot-_at&best=L2.beam&size=2x3", "answer is damaged"],
  ["#v=2&board=hot-_at&game=L3&size=2x3", "game is damaged"],
])("refuses %s", (fragment, reason) => {
  expect(() => decodeLink(fragment)).toThrow(reason);
});

test.each([
  "#v=1&board=ab-_c",
  "v=1&board=ab-_c",
  " <http://localhost:80/a/#v=1&board=ab-_c>.\r\n",
  "http://localhost/#v=1&boa\r\n  rd=ab-_c",
])("finds the link in %j", (text) => {
  expect(linkIn(text)).toBe("v=1&board=ab-_c");
});

test("a board's comment is no link", () => {
  expect(linkIn("#v=2 of my board\nab\n_c")).toBeUndefined();
});
