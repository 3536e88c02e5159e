import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "../run/read-run.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();
const write = (name, text) => writeFileSync(cli.path(name), text);
/** Each letter is a board that the command solves, and `b|3` one with a reference. */
const list = (boards) => boards.replace(/(\w)(\|\d+)? ?/g, "2 2 $1y _z $2\n");
const bench = (out, ...words) =>
  cli.run(["bench", ...words, "--command", `echo >> ${out}.calls; echo L`, "--time-limit", "100", "--out", out]);
const saved = (out) =>
  readRun(cli.path(out))
    .cases.map(({ name, board, reference }) => `${name.split("#")[1] ?? ""}${board[4]}${reference ?? ""}`)
    .sort()
    .join(" ");
const calls = (out) => readFileSync(cli.path(`${out}.calls`), "utf8").length;
const setAside = (out) =>
  readdirSync(cli.path("."))
    .filter((name) => name.startsWith(`${out}.`) && name.endsWith(".stale"))
    .map(saved)
    .join();

describe.skipIf(process.platform === "win32")("a resumed run", () => {
  test.each([
    ["unchanged", "a b", "a b", "1a 2b", 0, ""],
    ["changed", "a b", "a c", "1a 2c", 1, "2b"],
    ["inserted", "a b", "c a b", "1c 2a 3b", 1, ""],
    ["deleted", "a b c", "b c", "1b 2c", 0, "1a"],
    ["repeated", "a a b", "b a a a", "1b 2a 3a 4a", 1, ""],
    ["referenced", "a|3 b|3", "a|1 b", "1a1 2b", 0, ""],
    ["grown", "a", "a b", "1a 2b", 1, ""],
    ["replaced", "a", "b", "b", 1, "a"],
  ])("follows a list that is %s", async (out, before, after, cases, added, stale) => {
    write(`${out}.txt`, list(before));
    await bench(out, `${out}.txt`);
    const earlier = calls(out);
    write(`${out}.txt`, list(after));
    const { code, stdout } = await bench(out, `./${out}.txt`);
    expect([code, saved(out), calls(out) - earlier, setAside(out)]).toEqual([0, cases, added, stale]);
    expect(stdout).not.toContain("Incomplete");
  });

  test("sees an edit beyond the boards that are chosen now", async () => {
    write("part.txt", list("a b c"));
    await bench("part", "part.txt");
    write("part.txt", list("a b d"));
    expect((await bench("part", "part.txt", "--first", "1")).stderr).toContain("part.txt#3 no longer has the board");
    expect(saved("part")).toBe("1a 2b");
  });

  test("tells lists of one name apart by their folders, and follows one that has moved", async () => {
    for (const [folder, boards] of Object.entries({ one: "a b", two: "c d", three: "a e" })) {
      mkdirSync(cli.path(folder));
      write(`${folder}/list.txt`, list(boards));
    }
    for (const folder of ["one", "two"]) await bench("namesakes", `${folder}/list.txt`);
    expect(saved("namesakes")).toBe("1a 1c 2b 2d");
    rmSync(cli.path("one"), { recursive: true });
    await bench("namesakes", "three/list.txt");
    expect([saved("namesakes"), setAside("namesakes")]).toEqual(["1a 1c 2d 2e", "2b"]);
  });

  test("follows a list that comes through a pipe", async () => {
    for (const boards of ["a b", "a c"]) {
      write("piped.txt", list(boards));
      await cli.shell("cat piped.txt | slidewise bench - --command 'echo L' --time-limit 100 --out piped");
    }
    expect(saved("piped")).toBe("1a 2c");
  });

  test("keeps the seeds of another size", async () => {
    for (const size of ["2x2", "2x3"]) await bench("sizes", "--seeds", "2", "--size", size);
    expect(readRun(cli.path("sizes")).cases).toHaveLength(2);
  });

  test("believes no stored answer that does not replay, and leaves the file alone", async () => {
    write("forged.txt", list("a b"));
    await bench("forged", "forged.txt");
    const text = readFileSync(cli.path("forged"), "utf8").replace('"answer":"L"', '"answer":"D"');
    write("forged", text);
    const { code, stderr } = await bench("forged", "forged.txt");
    expect([code, stderr]).toEqual([2, expect.stringContaining("forged, line 2 is damaged")]);
    expect(readFileSync(cli.path("forged"), "utf8")).toBe(text);
  });
});
