import { writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();
writeFileSync(cli.path("board.txt"), "hot/_at");
const review = (line, input) => cli.run(["review", "--threads", "1", ...line.split(" ")], input);

test("it prints each move that lost something, and a shortened answer", async () => {
  const { code, stdout } = await review("board.txt --time-limit 100", "L2DR2LLR2UL2");
  expect([code, stdout.replace(/ {2,}/g, "|")]).toEqual([
    0,
    `move|played|loss|better
4|Slide h left (L)|2|Slide a up (U)
5|Slide o left (L)|1|Slide h right (R)

8 moves, where the shortest answer has 5. Every loss is proved.
Shortened: L2DR2UL2
`,
  ]);
});

test("its JSON has a step for every move", async () => {
  const { stdout } = await review("- DLULDRRDLULU --metric tiles --json --time-limit 100", "4 1 3/7 2 6/0 5 8");
  const { steps, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({ version: 1, moves: 12, shortest: { atLeast: 6, atMost: 6 }, shortened: "DDLUUL" });
  expect(steps.map(({ loss }) => loss).join("")).toBe("022200000000");
  expect(steps.slice(0, 2)).toEqual([
    { move: "D", loss: 0, proved: true, better: null },
    { move: "L", loss: 2, proved: true, better: "D" },
  ]);
});

test("what it had no time to prove is marked, and an invalid answer is refused", async () => {
  expect((await review("board.txt L2DR2LLR2UL2 --time-limit 0.001")).stdout).toContain("2 (estimate)");
  expect(await review("board.txt L2D")).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining("not solved") });
});
