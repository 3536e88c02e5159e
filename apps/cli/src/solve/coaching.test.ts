import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();
const solve = (line, input) => cli.run(["solve", "--threads", "1", "--time-limit", "100", ...line.split(" ")], input);
const HARD = "8 6 7/2 5 4/3 0 1";

test.each([
  ["--size 4x4 --scramble R2D2 --format notation", "", "U2L2\n"],
  ["--goal _ab/cde --scramble L2U --format labels --metric tiles", "", "e b a\n"],
  ["--size 3x3 --scramble D2RUL --goal 1??/???/??? --format notation", "", "\n"],
  ["--size 2x2 --scramble R --format steps", "", "Start\n1 2\n_ 3\n\n1. Slide 3 left\n1 2\n3 _\n"],
  ["--goal rows:1 --format notation", "4 1 3/7 2 6/0 5 8", "D2LU\n"],
  ["--initial L2DR2LLR2UL2 --strategy shorten --format notation", "hot/_at", "L2DR2UL2\n"],
  ["--initial RRULLDRR --initial-format blank --work 0 --format notation", "hot/_at", "L2DR2UL2\n"],
  ["--all --format blank", "hot/_at", "RRULLDRR\n"],
])("solve %s", async (line, input, stdout) => {
  expect(await solve(line, input)).toMatchObject({ code: 0, stdout });
});

test("--all prints each shortest solution on a line, and their number on stderr", async () => {
  const { code, stdout, stderr } = await solve("--all", HARD);
  expect([code, stderr]).toEqual([0, "2 shortest solutions of 20 moves\n"]);
  expect(stdout).toMatch(/^(([LRUD]2?){20}\n){2}$/);
});

test.each([
  ["--all --time-limit 0.001", 4, "length is not proved"],
  ["--all --format contest", 2, "notation, blank or labels"],
  ["--all --each", 2, "cannot be used with"],
  ["--initial L", 2, "in --initial, the board is not solved"],
  ["--initial -", 2, "both be standard input"],
  ["--scramble R2", 2, "needs --size"],
  ["--scramble L --size 3x3", 2, "in --scramble, move 1 is illegal"],
  ["--scramble 20 --size 3x3", 2, "the moves themselves"],
  ["--goal rows:4", 2, "no stage rows:4"],
])("solve %s exits %i", async (line, code, words) => {
  expect(await solve(line, HARD)).toEqual({ code, stdout: "", stderr: expect.stringContaining(words) });
});
