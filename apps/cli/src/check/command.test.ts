import { writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();
writeFileSync(cli.path("board.txt"), "2 3 hot _at");
writeFileSync(cli.path("answer.txt"), "7 2 2 2 3 1 3 1 1 2 1 2 2 2 3");

test.each([
  ["answer.txt", "", 0, "Score = 37500000\n", "Moves = 7"],
  ["L2DR2UL2", "", 0, "Score = 50000000\n", "Moves = 5"],
  ["l2dr2ul2", "", 0, "Score = 50000000\n", "Moves = 5"],
  ["RRULLDRR", "", 1, "Score = 0\n", "--format blank"],
  ["-", "2\n2 3\n1 1\n", 1, "Score = 0\n", "move 2 is illegal: row 1, column 1 shares no row"],
  ["absent.txt", "", 2, "", "cannot read absent.txt"],
])("check board.txt %s", async (answer, input, code, stdout, words) => {
  const stderr = expect.stringContaining(words);
  expect(await cli.run(["check", "board.txt", answer], input)).toEqual({ code, stdout, stderr });
});

test.each([
  ["RR --format blank", 0, "Moves = 1"],
  ["8 --format labels", 0, "Moves = 1"],
  ["7,8 --format labels --metric tiles", 0, "Moves = 2"],
  ["L2 --metric tiles", 0, "Moves = 2"],
  ["1,3,3 --metric tiles", 1, "would move several tiles"],
  ["L --goal 123/456/708", 0, "Moves = 1"],
  ["L2 --goal spiral", 3, "--goal sorted"],
])("check - %s", async (line, code, words) => {
  const ended = await cli.run(["check", "-", ...line.split(" ")], "1 2 3/4 5 6/0 7 8");
  expect(ended).toMatchObject({ code, stderr: expect.stringContaining(words) });
});
