import { expect, test } from "vitest";
import { casesOf, runOf } from "../testing/runs.ts";
import { caseRecords } from "./records.ts";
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
