import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { formatBoard, generateBoard, replayAnswer } from "@slidewise/core";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();
const large = generateBoard(2, { height: 9, width: 9 });
const NO_HURRY = ["--time-limit", "1000"];

test("writes only the answer to stdout, and returns as soon as it is proved", async () => {
  const { code, stdout, stderr } = await cli.run(["solve", ...NO_HURRY, "--verbose"], "2 3 hot _at");
  expect([code, stdout]).toEqual([0, "5\n2 3\n1 3\n1 1\n2 1\n2 3\n"]);
  expect(stderr).toMatch(/exact +\d+ +\d\.\d+.*proved optimal/s);
});

test("reads a file in UTF-16, and writes notation and JSON", async () => {
  writeFileSync(cli.path("a board.txt"), Buffer.from("\uFEFFH O T\r\n_ A T\r\n", "utf16le"));
  const solve = (format) => cli.run(["solve", "a board.txt", ...NO_HURRY, "--format", format]);
  expect((await solve("notation")).stdout).toBe("L2DR2UL2\n");
  expect(JSON.parse((await solve("json")).stdout)).toMatchObject({ version: 1, moves: 5, score: 5e7, optimal: true });
});

test.each([
  [[], "2 3 ab_ c_d", 2, "2 blanks"],
  [[], "", 2, "empty"],
  [[], "4 4 abcg lhod mjke ifn_", 3, "The goal assumed is abcd / efgh / ijkl / mno_"],
  [[], "2 8 3/1 6 4/7 0 5", 3, "--goal spiral"],
  [["--goal", "tt_/ohb"], "2 3 hot _at", 2, "the board has a where the goal has b"],
  [["--goal", "absent.txt"], "2 3 hot _at", 2, "cannot read absent.txt"],
  [[], "2 3 hot _at\n2 3 hot _at", 2, "--each"],
  [["--first", "2"], "", 2, "--each"],
  [["--strategy", "beam,greedy"], "", 2, "bench runs several"],
  [["--strategy", "greedy:width=1"], "", 2, 'no parameter named "width"'],
  [["--memory-limit", "10"], "", 2, "from 96"],
  [["absent.txt"], "", 2, "cannot read absent.txt: no such file"],
  [["--strategy", "bean"], "", 2, "greedy"],
  [["--time-limit", "soon"], "", 2, "seconds"],
  [["--threads", "0"], "", 2, "whole number"],
])("%j on %j exits %i with one line", async (args, input, code, words) => {
  const ended = await cli.run(["solve", ...args], input);
  expect(ended).toEqual({ code, stdout: "", stderr: expect.stringContaining(words) });
  expect(ended.stderr.trim()).not.toContain("\n");
});

test.each([
  ["a side above 32", "33 33\n", 2],
  ["over 1 MiB", " ".repeat(2 ** 20 + 1), 2],
  ["a whole board", "2 2\nab\n_c\n", 0],
])("%s does not wait for the end of the input", async (_, input, code) => {
  const { child, ended } = cli.start(["solve"]);
  child.stdin.write(input);
  expect((await ended).code).toBe(code);
});

test.each([
  ["--time-limit", "0.001"],
  ["--time-limit", "2", "--threads", "3"],
])("%s %s gives a valid answer", async (...args) => {
  const { code, stdout, stderr } = await cli.run(["solve", ...args], formatBoard(large));
  // A time limit may pass before the search has an answer.
  const quiet = args[0] === "--time-limit" ? /^(.*so this is greedy's.*\n)?$/ : /^$/;
  expect([code, stderr, replayAnswer(large, stdout).fault]).toEqual([0, expect.stringMatching(quiet), undefined]);
});

test("--work repeats exactly, on any number of threads", async () => {
  const solve = (threads) => cli.run(["solve", "--work", "300000", "--threads", threads], formatBoard(large));
  const first = await solve("1");
  expect(replayAnswer(large, first.stdout).fault).toBeUndefined();
  expect(await solve("2")).toEqual(first);
});

test.skipIf(process.platform === "win32")("Ctrl-C prints the best answer so far and exits 130", async () => {
  // A signal that beats the start-up ends the process at once, so a slow machine gets a longer wait.
  for (let wait = 1000; ; wait *= 2) {
    const { child, ended } = cli.start(["solve", ...NO_HURRY]);
    child.stdin.end(formatBoard(large));
    await sleep(wait);
    child.kill("SIGINT");
    const { code, stdout } = await ended;
    if (code === null) continue;
    expect([code, replayAnswer(large, stdout).fault]).toEqual([130, undefined]);
    return;
  }
});

test("JSON keeps every field of version 1, and adds the bound and the nodes", async () => {
  const released = JSON.parse(readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8"));
  const { stdout } = await cli.run(["solve", ...NO_HURRY, "--format", "json"], "2 3 hot _at");
  const [text, number] = [expect.any(String), expect.any(Number)];
  const turns = expect.arrayContaining([expect.objectContaining({ strategy: text, moves: number, seconds: number })]);
  const json = JSON.parse(stdout);
  expect(json).toMatchObject({ ...released, strategy: text, seconds: number, turns, metric: "slides", failures: [] });
  expect(json.nodes).toEqual(number);
});

test.each([
  ["1 2 3/4 5 6/0 7 8", "--format blank", "RR\n"],
  ["1 2 3/4 5 6/0 7 8", "--format labels --metric tiles", "7 8\n"],
  ["1 2 3 4 0 5", "--size 3x2 --format labels", "5\n"],
  ["0 1/3 2", "--blank 3 --format labels", "2\n"],
  ["1 0/2 3", "--goal blank-first --format notation", "R\n"],
  ["1 0/2 3\n1 3/2 0", "--goal next --format notation", "U\n"],
  ["ab/_c", "--goal goal.txt --format notation", "D\n"],
])("solves %j with %s", async (input, line, stdout) => {
  writeFileSync(cli.path("goal.txt"), Buffer.from("\uFEFF_b\r\nac\r\n", "utf16le"));
  expect(await cli.run(["solve", ...NO_HURRY, ...line.split(" ")], input)).toEqual({ code: 0, stdout, stderr: "" });
});

test("notes a number that comes twice", async () => {
  const ended = await cli.run(["solve", ...NO_HURRY], "1 2 3\n4 5 5\n7 0 8");
  expect(ended).toEqual({ code: 0, stdout: "1\n3 3\n", stderr: "slidewise: 5 comes twice and 6 is missing\n" });
});

test.each(["slides", "tiles"])("answers a 32x32 in %s", async (metric) => {
  const board = generateBoard(2, { height: 32, width: 32, alphabet: "distinct", metric });
  const { stdout } = await cli.run(["solve", "--metric", metric, "--time-limit", "0.5"], formatBoard(board));
  expect(replayAnswer(board, stdout).fault).toBeUndefined();
});
