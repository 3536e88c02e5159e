import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { replayAnswer } from "@slidewise/core";
import { expect, test, vi } from "vitest";
import { boardOf } from "./cases.ts";
import { readRun } from "./read-run.ts";

vi.setConfig({ testTimeout: 180_000 });

// The first release wrote these: a run, and what `bench --json` and `compare --json` printed of it.
const fixture = (suffix) => join(import.meta.dirname, "fixtures", `version-1.${suffix}`);
const textOf = (suffix) => readFileSync(fixture(suffix), "utf8");
const cli = sandbox();
copyFileSync(fixture("jsonl"), cli.path("v1.jsonl"));

test("opens whole and unchanged", () => {
  const [header, ...cases] = textOf("jsonl").trim().split("\n").map(JSON.parse);
  const run = readRun(fixture("jsonl"));
  expect(run).toEqual({ header, cases });
  for (const record of run.cases.filter(({ failure }) => !failure)) {
    expect(replayAnswer(boardOf(record), record.answer)).toMatchObject({ moves: { length: record.moves } });
  }
});

test("merge and compare print all that they printed then", async () => {
  const merged = await cli.run(["merge", "v1.jsonl", "--json", "--out", "copy.jsonl"]);
  expect(JSON.parse(merged.stdout)).toMatchObject(JSON.parse(textOf("summary.json")));
  expect(readFileSync(cli.path("copy.jsonl"), "utf8")).toBe(textOf("jsonl"));
  const compared = await cli.run("compare v1.jsonl v1.jsonl --first greedy --second exact --json".split(" "));
  expect(JSON.parse(compared.stdout)).toMatchObject(JSON.parse(textOf("comparison.json")));
});

test("resumes when asked, past the lock that a killed writer of then left", async () => {
  copyFileSync(fixture("jsonl"), cli.path("more.jsonl"));
  writeFileSync(cli.path("more.jsonl.lock"), "4194303");
  const args = "bench --seeds 1-4 --size 3x3 --strategy greedy --work 1000000 --out more.jsonl".split(" ");
  expect(await cli.run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("--allow-other-code") });
  expect((await cli.run([...args, "--allow-other-code"])).code).toBe(0);
  const { header, cases } = readRun(cli.path("more.jsonl"));
  expect(header).toMatchObject({ version: 2, planned: 10 });
  expect(cases).toEqual([...readRun(fixture("jsonl")).cases, expect.objectContaining({ name: "seed 4" })]);
});
