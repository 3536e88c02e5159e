import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 180_000 });

const ROOT = join(import.meta.dirname, "../../../..");
const cli = sandbox();
const bench = (line, ...more) => cli.run(["bench", "--work", "1000000", "--jobs", "1", ...line.split(" "), ...more]);
const lacks = (commit) => spawnSync("git", ["cat-file", "-e", commit], { cwd: ROOT }).status !== 0;

test("runs a checkout beside this code, and compares them", async () => {
  const { stdout } = await bench("--seeds 1-2 --size 3x3 --strategy greedy --out folder-base --baseline", ROOT);
  expect(stdout).toMatch(/First +greedy@.*Second +greedy,.*Score ratio +1.0000/s);
});

test.skipIf(lacks("HEAD"))("builds a commit", async () => {
  const { comparisons } = JSON.parse((await bench("--seeds 1 --baseline HEAD --json --out commit")).stdout);
  expect(comparisons).toMatchObject([{ first: expect.stringMatching(/^portfolio@\w{7}$/), firstMoves: 5, ties: 1 }]);
});

test("names what it takes", async () => {
  expect(await bench("--seeds 1 --baseline nowhere")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("neither a commit here nor the folder of a checkout"),
  });
});

test.skipIf(lacks("6762dbe"))("runs the contest's line-up of a commit that has no name for it", async () => {
  const { stdout } = await bench("--seeds 2 --size 5x5 --strategy contest --baseline 6762dbe --json --out contest");
  const { comparisons, solvers } = JSON.parse(stdout);
  expect(comparisons).toMatchObject([{ first: "contest@6762dbe", second: "contest", boards: 1 }]);
  expect(solvers).toMatchObject(Array(2).fill({ failures: 0, fallbacks: 0, memberErrors: [] }));
});

test.skipIf(lacks("bed0409"))("refuses a strategy that the commit lacks, before any case is run", async () => {
  expect(await bench("--seeds 1 --strategy shorten,peel --baseline bed0409")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^slidewise: bed0409 has no strategy named/),
  });
});

test.skipIf(lacks("6762dbe"))("counts the fallbacks of a commit that does not report them", async () => {
  const { stdout } = await bench("--seeds 2 --size 8x8 --strategy exact --baseline 6762dbe --json --out weak");
  expect(JSON.parse(stdout).comparisons).toMatchObject([{ firstFallbacks: 1, secondFallbacks: 1 }]);
});
