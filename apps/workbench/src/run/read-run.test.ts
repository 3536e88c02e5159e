import { expect, test } from "vitest";
import { parseRun } from "./read-run.ts";

// Version 1, as released: it must stay readable.
const HEADER =
  '{"format":"slidewise-run","version":1,"settings":{"timeLimit":4,"threads":1,"seed":1,"memoryLimit":1024},"planned":1}';
const CASE =
  '{"solver":"beam","name":"seed 1","board":"2 3\\nhot\\n_at\\n","answer":"L2DR2UL2","moves":5,"score":50000000,"seconds":0.2}';

test.each([
  `${HEADER}\n${CASE}\n`,
  `${HEADER}\r${CASE}\r`,
  `${HEADER}\r\n\r\n${CASE}`,
  `${HEADER}\n${CASE}\n${CASE.slice(0, 30)}`,
])("reads form %#", (text) => {
  expect(parseRun(text, "a.jsonl")).toEqual({ header: JSON.parse(HEADER), cases: [JSON.parse(CASE)] });
});

test.each([
  ["", "it is empty"],
  [`# mine\n${HEADER}\n`, "its first line is not"],
  [`${HEADER}\n${CASE},\n`, "line 2 is damaged"],
  ["2 3 hot _at", "a.jsonl is not a run"],
  [HEADER.replace('"version":1', '"version":3'), "version 3"],
  [`\n${HEADER}\n${CASE}\n${HEADER}\n`, "line 4 starts another run"],
  [`${HEADER}\n${CASE.replace('"answer"', '"goal":[1,2,3,4,5,0],"answer"')}\n`, /line 2: .*goal/],
  [`${HEADER}\n{"sol\n${CASE}\n`, "line 2 is damaged"],
  [`${HEADER}\n${CASE.replace("50000000", '"5"')}\n`, '"score"'],
  [`${HEADER}\n${CASE.replace("_at", "cat")}\n`, "line 2: the board has no blank"],
])("names fault %#", (text, words) => {
  expect(() => parseRun(text, "a.jsonl")).toThrow(words);
});
