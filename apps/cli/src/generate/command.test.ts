import { readdirSync, readFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { formatBoard, generateBoard } from "@slidewise/core";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();

test("seed 1 is the sample", async () => {
  expect((await cli.run(["generate", "1"])).stdout).toBe("2 3\nhot\n_at\n");
});

test("a range goes to a folder, and replaces no other file", async () => {
  await cli.run(["generate", "9-10", "--out", "in", "--size", "6x7", "--alphabet", "distinct", "--scramble", "30"]);
  expect((await cli.run(["generate", "8-10", "--out", "in"])).code).toBe(2);
  expect(readdirSync(cli.path("in"))).toEqual(["0009.txt", "0010.txt"]);
  expect(readFileSync(cli.path("in/0009.txt"), "utf8")).toBe(
    formatBoard(generateBoard(9, { height: 6, width: 7, alphabet: "distinct", scramble: 30 })),
  );
});

test.each([["1-3"], ["3-1"], ["2", "--size", "33x2"], ["2", "--alphabet", "27"]])("refuses %s %s", async (...args) => {
  expect(await cli.run(["generate", ...args])).toMatchObject({ code: 2, stdout: "" });
});

test("a board can reach the goal that is asked for, at any size", async () => {
  const options = { height: 32, width: 32, alphabet: "distinct", goal: "blank-first" };
  const { stdout } = await cli.run("generate 2 --size 32 --alphabet distinct --goal blank-first".split(" "));
  expect(stdout).toBe(formatBoard(generateBoard(2, options)));
  const own = await cli.run(["generate", "2", "--goal", "30 10/20 0", "--scramble", "0"]);
  expect(own.stdout).toBe("2 2\n30 10\n20 _\n");
});

test.each(["slides", "tiles"])("--distance is the shortest solution's length, in %s", async (metric) => {
  const rules = ["--metric", metric, "--goal", "spiral"];
  const { stdout, stderr } = await cli.run(["generate", "5", "--size", "3", "--distance", "14", ...rules]);
  const solved = await cli.run(["solve", "--format", "json", "--work", "100000000", ...rules], stdout);
  expect([stderr, JSON.parse(solved.stdout)]).toMatchObject(["", { moves: 14, optimal: true }]);
});

test("says how close it came to a distance that no board has", async () => {
  expect((await cli.run(["generate", "5", "--size", "2", "--distance", "7"])).stderr).toContain("needs 6 moves");
});
