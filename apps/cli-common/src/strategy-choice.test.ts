import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { sandbox } from "./sandbox.ts";
import { expandStrategies } from "./strategy-choice.ts";

vi.setConfig({ testTimeout: 120_000 });

const mine = sandbox().path("mine.ts");
writeFileSync(
  mine,
  `const parameters = { width: { description: "", default: 1 as number }, deep: { description: "", default: false } };
  export const mine = { name: "mine", parameters, *solve() {} };`,
);

function expand(text) {
  const { console } = globalThis;
  onTestFinished(() => void Object.assign(globalThis, { console }));
  return expandStrategies([text.replaceAll("MINE", mine)]);
}

test.each([
  ["beam,greedy,beam", ["beam", "greedy", "beam"]],
  ["MINE:width=1,2,greedy", ["MINE:width=1", "MINE:width=2", "greedy"]],
  ["MINE:width=1,deep=true,false", ["MINE:width=1:deep=true", "MINE:width=1:deep=false"]],
  ["MINE:deep=true:width=1,2,MINE", ["MINE:deep=true:width=1", "MINE:deep=true:width=2", "MINE"]],
])("expands %s", async (text, specs) => {
  expect((await expand(text)).map(({ spec }) => spec.replace(mine, "MINE"))).toEqual(specs);
});

test("a choice has its strategy's name and typed values", async () => {
  expect(await expand("MINE:width=5:deep=true")).toMatchObject([
    { name: "mine", parameters: { width: 5, deep: true } },
  ]);
});

test.each([
  ["bean", "choose from portfolio"],
  ["beam:500", "like beam:width=500"],
  ["MINE:wide=1", "choose from width, deep"],
  ["MINE:width=1,wide", "must be a number"],
  ["./absent.ts", "no such file"],
  [`MINE:width=${Array(40).fill(1)}:deep=${Array(40).fill(true)}`, "more than 1000"],
])("refuses case %#", async (text, words) => {
  await expect(expand(text)).rejects.toThrow(words);
});
