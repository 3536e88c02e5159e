import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const cli = sandbox();
const EACH = ["solve", "--each", "--time-limit", "1000"];
const jsonOf = (stdout) => stdout.split("\n").filter(Boolean).map(JSON.parse);

test("reports a bad line by its number, solves the rest in order, and gives the excess", async () => {
  writeFileSync(cli.path("list.txt"), "# mine\n2 3 hot _at 5\n1 2 3/4 5\n2 1/3 0\n1 2/0 3 | 1\nab/_c\n");
  const { code, stdout, stderr } = await cli.run([...EACH, "list.txt", "--format", "json", "--threads", "2"]);
  expect(jsonOf(stdout)).toMatchObject([
    { index: 1, line: 2, moves: 5, reference: 5, excess: 0 },
    { index: 2, line: 3, error: { code: "malformed", message: expect.stringContaining("row 2 has 2 tiles") } },
    { index: 3, line: 4, error: { code: "unsolvable" } },
    { index: 4, line: 5, moves: 1, reference: 1, excess: 0 },
    { index: 5, line: 6, moves: 1 },
  ]);
  expect(stderr).toMatch(/list.txt, line 3: row 2.*\n.*line 4: .*unsolvable.*\nSolved 3 of 5 .*on 2: 0 \(0.00%\)/);
  expect(code).toBe(2);
});

test("a list whose only fault is an unsolvable board exits 3", async () => {
  expect(await cli.run([...EACH, "--format", "labels"], "2 1/3 0\n1 2/0 3")).toMatchObject({
    code: 3,
    stdout: "unsolvable\n3\n",
  });
});

test("follows the list's rules, prints a line for a bad board, and words a remedy as a flag", async () => {
  const list = "# rules: metric=tiles goal=blank-first\n1 2 0/3 4 5\n1 2 3 4 0 5\n1 0/2 3\n";
  const { code, stdout, stderr } = await cli.run([...EACH, "--format", "notation"], list);
  expect([code, stdout]).toEqual([2, "RR\ninvalid\nR\n"]);
  expect(stderr).toContain("Give --size 2x3 to read it as 2x3, or --size 3x2");
  const conflict = await cli.run([...EACH, "--metric", "slides"], list);
  expect(conflict).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give --metric tiles to follow the text"),
  });
});

test("--every and --first choose boards, and nothing after them is waited for", async () => {
  const { child, ended } = cli.start([...EACH, "--every", "3", "--first", "2", "--format", "json"]);
  child.stdin.write("ab/_c\n".repeat(20));
  expect(jsonOf((await ended).stdout).map(({ index }) => index)).toEqual([1, 4]);
});

test.skipIf(process.platform === "win32")(
  "answers a board before the next is written, and stops at Ctrl-C",
  async () => {
    const { child, ended } = cli.start([...EACH, "--format", "notation"]);
    child.stdin.write("1 2 3/4 5 6/0 7 8\n");
    await once(child.stdout, "readable");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stdout: "L2\n" });
  },
);
