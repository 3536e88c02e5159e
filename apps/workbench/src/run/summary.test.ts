import { expect, test } from "vitest";
import { casesOf, runOf } from "../testing/runs.ts";
import { caseRecords, totalRecords } from "./records.ts";
import { summarise } from "./summary.ts";
import { summaryText } from "./summary-text.ts";
import { csvTable, rowsOf, textTable } from "./tables.ts";

const orderOf = (rules) => {
  const lengths = { uneven: [2, 100], even: [40, 40], failing: [1, null] };
  const cases = Object.entries(lengths).flatMap(([solver, moves]) => casesOf(solver, moves, {}, rules));
  return summarise(runOf(cases)).solvers.map(({ solver }) => solver);
};

test("the contest ranks by score", () => {
  expect(orderOf({})).toEqual(["failing", "uneven", "even"]);
});

test.each([{ metric: "tiles" }, { goal: "spiral" }])("%o ranks by moves, and shows no score", (rules) => {
  expect(orderOf(rules)).toEqual(["even", "uneven", "failing"]);
  expect(summaryText(summarise(runOf(casesOf("beam", [20], {}, rules))))).not.toContain("score");
});

test("the excess is over the boards that were solved, and a failure lowers the score ratio", () => {
  const summary = summarise(runOf(casesOf("beam", [19, 39, null], { reference: 19 })));
  expect(summary.solvers[0].reference).toEqual({ cases: 2, moves: 38, excess: 20, matched: 1, scoreRatio: 0.5 });
  expect(summaryText(summary)).toMatch(/beam +2 +58 +38 +20 +52.63 +1 +0.5000/);
});

test("prints each error of a member once, with where it came", () => {
  const memberErrors = [{ strategy: "beam", error: "out of cheese" }];
  const cases = casesOf("portfolio", [90, 91, 92], { memberErrors });
  expect(summaryText(summarise(runOf(cases)))).toContain("beam in portfolio, on seed 1 and 2 more: out of cheese");
  expect(caseRecords(cases, "score")[0].note).toBe("beam failed");
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-x", "'-x"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["\t=1", "'=1"],
  ["a;=1", '"a;=1"'],
  ['say "a",\n=1', '"say ""a"", =1"'],
  [-2, "-2"],
  [false, "false"],
])("CSV writes %j as %s", (cell, written) => {
  expect(csvTable(rowsOf([{ cell, unknown: null }]))).toBe(`cell,unknown\n${written},\n`);
});

test("a table aligns wide letters, and lets no text move the cursor", () => {
  const rows = rowsOf([
    { name: "盤面", moves: 5 },
    { name: "a\u001b\nb", moves: null },
  ]);
  expect(textTable(rows)).toBe("name  moves\n盤面      5\na b       -");
});

test("a long table comes in pages, each with the headings", () => {
  const pages = textTable(rowsOf(Array.from({ length: 201 }, (_, row) => ({ row })))).split("\n\n");
  expect(pages.map((page) => page.split("\n").length)).toEqual([101, 101, 2]);
  expect(pages[2]).toBe("row\n200");
});

test("counts fallbacks beside failures, and says how much of an answer is greedy's", () => {
  const cases = casesOf("exact", [90, 80], { fallback: true });
  cases[1].fallbackMoves = 60;
  const summary = summarise(runOf(cases));
  expect(totalRecords(summary)).toMatchObject([{ failures: 0, fallbacks: 2 }]);
  expect(summaryText(summary)).toMatch(/85.0 \(2 fell back\).*failures +fallbacks\n.* 0 +2\n/s);
  expect(caseRecords(cases, "score").map(({ note }) => note)).toEqual(["greedy's answer", "60 moves are greedy's"]);
});

test.each([
  ["is of the wrong parity", [20, 21], {}, "the reference of bad.txt#2, 21, has the wrong parity"],
  ["is below a proved bound", [20, 18], { lowerBound: 20 }, "below the lower bound of 20"],
  ["is beaten by far, even by one solver only", [34, 36], {}, "beaten by far, with 40 moves for 70"],
])("a list with a reference that %s gives no excess, and leaves the others theirs", (_, references, more, words) => {
  const listed = (list, solver, moves, lengths) =>
    casesOf(solver, [moves, moves], more, { metric: "tiles" }).map((record, at) => ({
      ...record,
      name: `${list}#${at + 1}`,
      reference: lengths[at],
    }));
  const bad = [...listed("bad.txt", "beam", 20, references), ...listed("bad.txt", "greedy", 60, references)];
  const cases = [...bad, ...listed("good.txt", "beam", 24, [22, 22])];
  const summary = summarise(runOf(cases));
  expect(totalRecords(summary).map(({ excess }) => excess)).toEqual([4, null]);
  expect(caseRecords(cases, "moves").map(({ excess }) => excess)).toEqual([null, null, null, null, 2, 2]);
  expect(summaryText(summary)).toMatch(new RegExp(`No excess is given for bad.txt: .*${words}`));
});
