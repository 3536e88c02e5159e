import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 300_000 });

const { path, run, start } = sandbox();
// Korf's first board, of 57 moves, and an easy 5x5 of Korf and Felner's, of 96.
writeFileSync(path("korf"), "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3");
writeFileSync(path("large"), "10 3 24 12 0/7 8 11 14 21/22 23 2 1 9/17 18 6 20 4/13 15 5 19 16");
const RULES = ["--metric", "tiles", "--goal", "blank-first", "--format", "json"];
const stateIn = (name) => JSON.parse(readFileSync(path(name), "utf8"));

async function prove(...args) {
  const { code, stdout, stderr } = await run(["prove", ...args]);
  return { code, stderr, ...(stdout && JSON.parse(stdout)) };
}

test("a board on standard input is proved, in any format", async () => {
  const { code, stdout, stderr } = await run(["prove", "-", "--format", "notation"], "2 3 hot _at");
  expect([code, stdout.match(/[A-Z]/g).length, stderr]).toEqual([0, 5, "Proved: no answer is shorter than 5\n"]);
  expect((await run(["prove"], "1 2/3 0")).code).toBe(0);
  expect((await run(["prove"], "2 1/3 0")).code).toBe(3);
});

test("a proof that runs out of work goes on from its state", async () => {
  const args = ["korf", ...RULES, "--state", "whole.json"];
  const first = await prove(...args, "--work", "800000");
  expect(first).toMatchObject({ code: 0, optimal: false, stderr: expect.stringContaining("not proved") });
  expect(stateIn("whole.json").progress.lowerBound).toBe(first.lowerBound);
  const second = await prove(...args, "--threads", "2");
  expect(second).toMatchObject({ code: 0, optimal: true, moves: 57, lowerBound: 57 });
  expect(await prove(...args)).toMatchObject({ optimal: true, moves: 57, nodes: second.nodes });
});

test("a killed proof leaves a state, and an interrupted one also prints its answer", async () => {
  const args = ["prove", "large", ...RULES, "--state", "killed.json", "--memory-limit", "160", "--threads", "1"];
  const killed = start(args);
  await vi.waitFor(() => expect(stateIn("killed.json").progress.round).toBeDefined(), 200_000);
  killed.child.kill("SIGKILL");
  await killed.ended;
  const before = stateIn("killed.json").progress;
  const interrupted = start(args);
  await vi.waitFor(() => expect(stateIn("killed.json").progress.nodes).toBeGreaterThan(before.nodes), 200_000);
  interrupted.child.kill("SIGINT");
  const { code, stdout } = await interrupted.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { optimal: false, ended: "interrupted" }]);
  expect(JSON.parse(stdout).lowerBound).toBeGreaterThanOrEqual(before.lowerBound);
});

test("shards give a verdict only together, finished, and of one puzzle and one split", async () => {
  const shard = (name, ...more) =>
    prove("korf", ...RULES, "--shard", name, "--state", name.replace("/", "of"), ...more);
  const merge = (...files) => prove("--merge", ...files, "--format", "json");
  for (const name of ["1/2", "2/2", "1/3"]) await shard(name, "--work", "400000");
  expect(await shard("1/2")).toMatchObject({ code: 0, optimal: false, stderr: expect.stringContaining("is finished") });
  expect(await merge("1of2", "2of2")).toMatchObject({
    code: 0,
    optimal: false,
    stderr: expect.stringMatching(/: 2\/2\n/),
  });
  await shard("2/2");
  expect(await merge("2of2", "1of2")).toMatchObject({ code: 0, optimal: true, moves: 57, lowerBound: 57 });

  await run(["prove", "--shard", "2/2", "--state", "other"], "2 3 hot _at");
  for (const [files, message] of [
    [["1of2"], "missing: 2/2"],
    [["1of2", "1of2"], "missing: 2/2"],
    [["1of2", "2of2", "1of3"], "one of 3 shards"],
    [["1of2", "other"], "another board"],
  ]) {
    expect(await merge(...files)).toEqual({ code: 2, stderr: expect.stringContaining(message) });
  }
});

test("a state that is not this proof's is refused, and left as it is", async () => {
  const board = "2 3 hot _at";
  await run(["prove", "--state", "mine"], board);
  const text = readFileSync(path("mine"), "utf8");
  for (const [contents, more, message] of [
    [text, ["--metric", "tiles"], "another board, goal or metric"],
    [text, ["--shard", "1/2"], "is shard 1/1, not 1/2"],
    [text.replace('"lowerBound":5', '"lowerBound":4'), [], "damaged"],
    [text.replace('"version":1', '"version":2'), [], "version 2"],
    [text.slice(0, 60), [], "cut short"],
    ["my notes", [], "not the state of a proof"],
  ]) {
    writeFileSync(path("mine"), contents);
    const { code, stderr } = await run(["prove", "--state", "mine", ...more], board);
    expect([code, stderr, readFileSync(path("mine"), "utf8")]).toEqual([2, expect.stringContaining(message), contents]);
  }
  expect((await run(["prove", "--shard", "1/2"], board)).stderr).toContain("--state");
  expect([(await run(["prove", "--state", "no/where"], board)).code, existsSync(path("no"))]).toEqual([2, false]);
});
