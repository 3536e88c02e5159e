import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { parseBoard, replayAnswer } from "@slidewise/core";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "../run/read-run.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();
const BENCH = ["bench", "--time-limit", "100", "--size", "2x3", "--json"];
const bench = (...args) => cli.run([...BENCH, ...args]);
const casesOf = (name) => readRun(cli.path(name)).cases;

test("saves each answer, sums them by strategy, and compares them", async () => {
  const { solvers } = JSON.parse(
    (await bench("--seeds", "2-3", "--strategy", "greedy,exact", "--out", "both.jsonl")).stdout,
  );
  const cases = casesOf("both.jsonl");
  expect(cases).toHaveLength(4);
  for (const { board, answer, moves } of cases)
    expect(replayAnswer(parseBoard(board), answer).moves).toHaveLength(moves);
  const [one, other] = cases.filter(({ solver }) => solver === "exact");
  expect(one).toMatchObject({ lowerBound: one.moves, optimal: true, nodes: expect.any(Number) });
  expect(one.source).toMatch(/^[0-9a-f]{16}$/);
  expect(solvers[0]).toMatchObject({
    solver: "exact",
    score: one.score + other.score,
    failures: 0,
    shapes: [{ shape: "2x3" }],
  });

  const compared = await cli.run([
    "compare",
    "both.jsonl",
    "both.jsonl",
    "--first",
    "greedy",
    "--second",
    "exact",
    "--html",
    "a.html",
  ]);
  expect(compared.stdout).toMatch(/2 paired.*losses 0.*no detectable difference/s);
  expect(readFileSync(cli.path("a.html"), "utf8")).toContain("n = 2");
});

test("a file that is not a run is left alone", async () => {
  writeFileSync(cli.path("notes.txt"), "mine");
  expect((await bench("--seeds", "2", "--out", "notes.txt")).code).toBe(2);
  expect(readFileSync(cli.path("notes.txt"), "utf8")).toBe("mine");
});

describe.skipIf(process.platform === "win32")("with outside commands", () => {
  test("each kind of failure scores 0, is named, and does not stop the run", async () => {
    writeFileSync(cli.path("sample.txt"), "2 3 hot _at");
    const kinds = {
      "sleep 1000": "hang",
      "exit 4": "crash",
      "echo 1 2 1": "wrong-answer",
      yes: "wrong-answer",
      "echo L2DR2UL2": undefined,
    };
    const commands = Object.keys(kinds).flatMap((command) => ["--command", command]);
    const { code, stdout } = await cli.run([
      "bench",
      "sample.txt",
      "--time-limit",
      "5",
      "--out",
      "bad.jsonl",
      ...commands,
    ]);
    const cases = casesOf("bad.jsonl");
    expect(Object.fromEntries(cases.map(({ solver, failure }) => [solver, failure?.kind]))).toEqual(kinds);
    expect(cases.map(({ score }) => score).sort()).toEqual([0, 0, 0, 0, 5e7]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("exit 4 on sample.txt: crash: exit code 4")]);
  });

  test("a late answer scores 0", async () => {
    await cli.run([
      "bench",
      "--seeds",
      "1",
      "--time-limit",
      "0.01",
      "--command",
      "sleep 0.05; echo L2DR2UL2",
      "--out",
      "late.jsonl",
    ]);
    expect(casesOf("late.jsonl")).toMatchObject([
      { score: 0, failure: { kind: expect.stringMatching(/overrun|hang/) } },
    ]);
  });

  test("a killed run resumes with nothing lost or done twice", async () => {
    const command = "echo >> calls; [ $(wc -l < calls) -eq 3 ] && touch third && sleep 100; echo 0";
    const args = ["--seeds", "2-6", "--scramble", "0", "--jobs", "1", "--command", command, "--out", "killed.jsonl"];
    const { child, ended } = cli.start([...BENCH, ...args]);
    await vi.waitUntil(() => existsSync(cli.path("third")), { timeout: 60_000 });
    child.kill("SIGKILL");
    await ended;
    expect(casesOf("killed.jsonl")).toHaveLength(2);
    appendFileSync(cli.path("killed.jsonl"), '{"solver":"cut sho');
    expect((await bench(...args, "--seed", "2")).stderr).toContain("was run with");
    expect((await bench(...args)).code).toBe(0);
    expect(casesOf("killed.jsonl").map(({ moves }) => moves)).toEqual([0, 0, 0, 0, 0]);
    expect(readFileSync(cli.path("calls"), "utf8")).toHaveLength(6);
    expect(existsSync(cli.path("killed.jsonl.writing"))).toBe(false);
  });

  test("shards cover the seeds once, and merge", async () => {
    for (const shard of [1, 2])
      await bench("--seeds", "2-6", "--command", "echo 0", "--shard", `${shard}/2`, "--out", `${shard}.jsonl`);
    expect((await cli.run(["merge", "1.jsonl"])).stderr).toContain("missing: 2/2");
    expect((await cli.run(["merge", "1.jsonl", "--out", "2.jsonl"])).code).toBe(2);
    expect((await cli.run(["merge", "1.jsonl", "2.jsonl", "--out", "all.jsonl"])).stderr).toBe("");
    expect(
      casesOf("all.jsonl")
        .map(({ name }) => name)
        .sort(),
    ).toEqual([2, 3, 4, 5, 6].map((seed) => `seed ${seed}`));
  });
});
