import fs from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { sandbox } from "./sandbox.ts";
import { writeWhole } from "./write-whole.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const cli = sandbox();
// This also bundles the command, which `ulimit -f` would not allow.
beforeAll(() => cli.shell("slidewise generate 1 > sample.txt; slidewise generate 2 --size 10x10 > large.txt"));

describe.runIf(process.platform === "linux")("output that fails", () => {
  test.each(["solve sample.txt", "check sample.txt L2DR2UL2", "generate 1", "--help", "--version"])(
    "%s on a full disk exits 2",
    async (command) => {
      const stderr = expect.stringContaining("cannot write the output: no space left on device");
      expect(await cli.shell(`slidewise ${command} > /dev/full`)).toMatchObject({ code: 2, stderr });
    },
  );

  test("an answer that is cut off exits 2", async () => {
    const ended = await cli.shell("ulimit -f 1; slidewise solve large.txt --strategy greedy > answer.txt");
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("file too large") });
  });

  test.each([
    [["check", "-", "L1"], 1],
    [["check", "-", "L2DR2UL2"], 141],
    [["solve"], 141],
  ])("%j into a closed pipe exits %i", async (args, code) => {
    const { child, ended } = cli.start(args);
    ended.catch(() => {});
    child.stdout.destroy().on("close", () => child.stdin.end("2 3 hot _at"));
    expect(await new Promise((resolve) => child.on("exit", resolve))).toBe(code);
  });

  test("a file that is cut off is not left behind", async () => {
    const ended = await cli.shell("ulimit -f 0; slidewise generate 1-2 --out cut");
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("0001.txt: file too large") });
    expect(fs.readdirSync(cli.path("cut"))).toEqual([]);
  });
});

describe.runIf(process.platform === "linux")("writeWhole", () => {
  test("keeps a link, even to no file yet, and a mode", () => {
    const [link, file] = [cli.path("link"), cli.path("file")];
    fs.symlinkSync("file", link);
    writeWhole(link, "old");
    fs.chmodSync(file, 0o640);
    writeWhole(link, "new");
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", 0o640]);
  });

  test.each([
    ["absent/file", "no such file or directory"],
    ["sample.txt/file", "not a directory"],
    [".", "illegal operation on a directory"],
  ])("names the cause for %s", (name, cause) => {
    expect(() => writeWhole(cli.path(name), "text")).toThrow(`cannot write ${cli.path(name)}: ${cause}`);
  });
});
