import { expect, test } from "vitest";
import { casesOf, runOf } from "../testing/runs.ts";
import { merge, missingShards } from "./merge.ts";

const eight = casesOf("beam", [21, 22, 23, 24, 25, 26, 27, 28]);
const again = eight.map((record) => ({ ...record, seconds: 2 }));
const named = (...runs) => runs.map((run, index) => ({ ...run, path: `${"abc"[index]}.jsonl` }));
const cut = (run, count) => ({ ...run, cases: run.cases.slice(0, count) });
const shard = (index) =>
  runOf(
    eight.filter((_, at) => at % 2 === index - 1),
    { shard: { index, count: 2 } },
  );
const whole = runOf(eight);

test.each([
  ["a run and a cut copy", [whole, cut(whole, 5)], 8, 8],
  ["a cut copy first", [cut(whole, 5), whole], 8, 8],
  ["a copy of the header alone", [cut(whole, 0), whole], 8, 8],
  ["two cut copies", [cut(whole, 3), cut(whole, 5)], 5, 8],
  ["one run twice", [cut(whole, 5), cut(whole, 5)], 5, 8],
  ["a copy from before more seeds were added", [cut(runOf(eight.slice(0, 4)), 2), whole], 8, 8],
  ["a joined run and a cut shard of it", [whole, cut(shard(1), 1)], 8, 8],
  ["a cut joined run and its shards", [cut(whole, 7), shard(1), shard(2)], 8, 8],
  ["two cut shards", [cut(shard(1), 1), cut(shard(2), 2)], 3, 8],
  ["a shard that has not begun", [shard(1), cut(shard(2), 0)], 4, 8],
  ["two cut runs of other solvers", [cut(whole, 5), cut(runOf(casesOf("exact", Array(8).fill(20))), 4)], 9, 16],
])("counts the plan of %s", (_, runs, done, planned) => {
  expect(merge(named(...runs))).toMatchObject({ header: { planned }, cases: { length: done } });
});

test("refuses two attempts at one case, and says what to do", () => {
  expect(() => merge(named(whole, runOf(again)))).toThrow(
    /a.jsonl and b.jsonl hold different attempts of beam at seed 1, and at 7 more: add --keep both/,
  );
});

test("keeps the first attempt when asked", () => {
  expect(merge(named(whole, cut(runOf(again), 5)), "first")).toMatchObject({ header: { planned: 8 }, cases: eight });
});

test("keeps both attempts under the names of their runs", () => {
  const { header, cases } = merge(named(runOf([...eight, ...casesOf("exact", [20])]), runOf(again)), "both");
  expect([header.planned, cases.length]).toEqual([17, 17]);
  expect([...new Set(cases.map(({ solver }) => solver))]).toEqual(["beam in a.jsonl", "exact", "beam in b.jsonl"]);
});

test.each([{ timeLimit: 1 }, { metric: "tiles" }, { goal: "spiral" }])("refuses a run with %o", (settings) => {
  expect(() => merge(named(whole, runOf([], {}, settings)))).toThrow("a.jsonl was run with");
});

test("names the shards that are missing", () => {
  expect([[shard(1)], [shard(1), shard(2)], [shard(1), whole]].map(missingShards)).toEqual([["2/2"], [], []]);
});
