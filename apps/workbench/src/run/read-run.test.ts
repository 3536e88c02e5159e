import { truncateSync, writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { describe, expect, test, vi } from "vitest";
import { parseRun, readRun } from "./read-run.ts";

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
  [`${HEADER}\n${CASE.replace("UL2", "UL")}\n`, "line 2 is damaged: its answer does not hold"],
  [`${HEADER}\n${CASE.replace('"moves":5', '"moves":4')}\n`, "has 5 moves, not 4"],
  [`${HEADER}\n${CASE.replace('"moves":5,', "")}\n`, "has 5 moves, not none"],
  [`${HEADER}\n${CASE.replace("50000000", "60000000")}\n`, "scores 50000000, not 60000000"],
  [`${HEADER}\n${CASE.replace("}", ',"lowerBound":6}')}\n`, "its bound or proof"],
  [`${HEADER}\n${CASE.replace("}", ',"lowerBound":3,"optimal":true}')}\n`, "its bound or proof"],
  [`${HEADER}\n${CASE.replace("}", ',"failure":{"kind":"hang","message":""}}')}\n`, "it failed, yet"],
  [`${HEADER}\n${CASE.replace("_at", "cat")}\n`, "line 2: the board has no blank"],
])("names fault %#", (text, words) => {
  expect(() => parseRun(text, "a.jsonl")).toThrow(words);
});

describe.skipIf(process.platform === "win32")("a file", () => {
  vi.setConfig({ testTimeout: 180_000 });
  const cli = sandbox();

  test.each(["compare /dev/zero", "merge /dev/urandom", "bench --strategy /dev/zero"])(
    "with no end is refused by %s",
    async (line) => {
      expect(await cli.run(line.split(" "))).toMatchObject({ code: 2, stderr: expect.stringMatching(/is not a /) });
    },
  );

  test("that is too long is refused", () => {
    writeFileSync(cli.path("long"), `${HEADER}\n`);
    truncateSync(cli.path("long"), 2 ** 30);
    expect(() => readRun(cli.path("long"))).toThrow("too long for a run");
  });

  test("of many chunks is read whole, also through a pipe", async () => {
    const cases = Array.from({ length: 3 }, (_, at) => CASE.replace("seed 1", `${at}`.repeat(500_000)));
    writeFileSync(cli.path("many"), [HEADER, ...cases].join("\n"));
    expect(readRun(cli.path("many")).cases).toHaveLength(3);
    expect((await cli.shell("cat many | slidewise merge /dev/stdin --totals")).stdout).toContain("\nbeam,3,");
  });
});
