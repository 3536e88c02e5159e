import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "../run/read-run.ts";
import { writeRun } from "../run/run-file.ts";
import { casesOf, runOf } from "../testing/runs.ts";
import { HAS_PROC, procFile } from "./process-tree.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();
/** The answer to seed 1. */
const ANSWER = "echo L2DR2UL2";
const args = (out, limit, ...commands) => [
  ...["bench", "--seeds", "1", "--time-limit", `${limit}`, "--out", out],
  ...commands.flatMap((command) => ["--command", command]),
];
const saved = (out) => readRun(cli.path(out)).cases;
const verdicts = (out) => saved(out).map(({ failure }) => failure?.kind ?? "right");
const eventually = (condition) => vi.waitUntil(condition, { timeout: 90_000 });
const textOf = (name) => fs.readFileSync(cli.path(name), "utf8");
const pidIn = (name) => eventually(() => fs.existsSync(cli.path(name)) && Number(textOf(name)));
const isGone = (pid) => !/\) [^Z] /.test(procFile(pid, "stat"));
const leftovers = (name) => fs.readdirSync(cli.path(".")).filter((other) => other.startsWith(`${name}.`));

describe.skipIf(!HAS_PROC)("a verdict", () => {
  test("does not wait for the process that judges its neighbour", async () => {
    // The neighbour freezes its judge, as a long check would, until the other case has been saved.
    const freeze = "kill -STOP $PPID; touch frozen; until grep -q score pair; do sleep 0.1; done; kill -CONT $PPID";
    const right = `until [ -e frozen ]; do sleep 0.1; done; ${ANSWER}`;
    const flood = `[ -e frozen ] || { ${freeze}; }; yes "1 1" | head -n 1000000`;
    await cli.run([...args("pair", 60, right, flood), "--jobs", "2"]);
    expect(verdicts("pair")).toEqual(["right", "wrong-answer"]);
  });

  test("stays true while bench is stopped for longer than the limit", async () => {
    const { child, ended } = cli.start(args("stopped", 5, `echo $$ > begun; sleep 1; ${ANSWER}`));
    await pidIn("begun");
    child.kill("SIGSTOP");
    await sleep(6500);
    child.kill("SIGCONT");
    await ended;
    expect(verdicts("stopped")).toEqual(["right"]);
  });

  test("is taken again if its own clock was stopped", async () => {
    await cli.run(args("again", 60, `[ -e once ] && ${ANSWER} && exit; touch once; kill -CONT $PPID; sleep 1`));
    expect(verdicts("again")).toEqual(["right"]);
  });

  test("counts the time of an answer that a detached child prints", async () => {
    const late = `setsid sh -c 'touch left; sleep 0.3; ${ANSWER}' & until [ -e left ]; do sleep 0.01; done`;
    await cli.run(args("late", 0.25, late));
    expect(saved("late")).toMatchObject([{ score: 0 }]);
  });

  test("is not spoilt by a silent detached child, which is ended", async () => {
    const daemon = `(setsid sh -c 'echo $$ > daemon; exec sleep 100' &); until [ -s daemon ]; do sleep 0.01; done`;
    await cli.run(args("quiet", 60, `${daemon}; ${ANSWER}`));
    expect(verdicts("quiet")).toEqual(["right"]);
    await eventually(() => isGone(Number(textOf("daemon"))));
  });

  test("counts a shared page once, and separate pages in full", async () => {
    // A shell variable of 32 MiB, which forks share until they write it.
    const fill = "x=$(head -c 32M /dev/zero | tr '\\0' x)";
    const hold = (job, count) => `for i in $(seq ${count}); do (${job}; sleep 3; :) & done; wait; ${ANSWER}`;
    const commands = [`${fill}; ${hold(":", 1)}`, `${fill}; ${hold(":", 8)}`, hold(fill, 8)];
    await cli.run([...args("memory", 60, ...commands), "--jobs", "1"]);
    const [one, shared, separate] = saved("memory").map(({ peakMiB }) => peakMiB);
    expect(one).toBeGreaterThan(32);
    expect(shared).toBeLessThan(2 * one);
    expect(separate).toBeGreaterThan(4 * 32);
  });
});

describe.skipIf(!HAS_PROC)("bench", () => {
  test.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGKILL", null],
  ])("on %s ends its solvers and stores no verdict", async (signal, code) => {
    const { child, ended } = cli.start(args(signal, 1000, `setsid sleep 1000 & echo $! > pid-${signal}; wait`));
    const pid = await pidIn(`pid-${signal}`);
    child.kill(signal);
    expect((await ended).code).toBe(code);
    await eventually(() => isGone(pid));
    expect(saved(signal)).toEqual([]);
    if (code) expect(leftovers(signal)).toEqual([]);
  });

  test("stores no verdict if the process that times a case is killed", async () => {
    const { code, stderr } = await cli.run(args("lost", 1000, "echo $$ > orphan; sleep 1; kill -9 $PPID; sleep 1000"));
    expect([code, saved("lost")]).toEqual([2, []]);
    expect(stderr).toMatch(/0 of 1 cases saved.*ended with SIGKILL/s);
    await eventually(() => isGone(Number(textOf("orphan"))));
  });

  test("runs as many cases at a time as the limit on open files allows", async () => {
    const line = "slidewise bench --seeds 1-20 --scramble 0 --jobs 20 --time-limit 100 --command 'echo 0' --out few";
    await cli.run(["generate", "1"]);
    const { code, stderr } = await cli.shell(`ulimit -n 36; ${line}`);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/cases at a time, not 20: too many open files/)]);
    expect(verdicts("few")).toEqual(Array(20).fill("right"));
  });

  test("refuses a run that another process is writing, also through a link", async () => {
    const { child, ended } = cli.start(args("busy", 1000, "echo $$ > busy-pid; sleep 1000"));
    await pidIn("busy-pid");
    fs.symlinkSync("busy", cli.path("alias"));
    const second = await cli.run(args("alias", 1000, ANSWER));
    child.kill();
    await ended;
    expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("another process is writing alias") });
  });
});

describe.skipIf(process.platform === "win32")("a write", () => {
  const twenty = runOf(casesOf("beam", Array(20).fill(30)));
  writeRun(cli.path("twenty"), twenty);
  const tooLarge = { code: 2, stderr: expect.stringMatching(/cannot write .*file too large/) };

  test("of a case that fails names its cause, and leaves whole lines to resume from", async () => {
    const line = "slidewise bench --seeds 1-20 --scramble 0 --size 2x2 --time-limit 100 --command 'echo 0' --out full";
    await cli.run(["generate", "1"]);
    expect(await cli.shell(`ulimit -f 1; ${line}`)).toMatchObject(tooLarge);
    expect([textOf("full").at(-1), leftovers("full")]).toEqual(["\n", []]);
    expect(saved("full").length).toBeGreaterThan(0);
    expect((await cli.shell(line)).code).toBe(0);
    expect(saved("full")).toHaveLength(20);
  });

  test.each(["merge twenty --out", "compare twenty twenty --html"])(
    "by %s that fails spares the file",
    async (line) => {
      const before = line.startsWith("merge") ? `${JSON.stringify(twenty.header)}\n` : "an earlier report";
      fs.writeFileSync(cli.path("earlier"), before);
      expect(await cli.shell(`ulimit -f 1; slidewise ${line} earlier`)).toMatchObject(tooLarge);
      expect([textOf("earlier"), leftovers("earlier")]).toEqual([before, []]);
    },
  );

  test.each(["merge twenty --json", "merge twenty --csv", "compare twenty twenty --json"])(
    "of %s that is cut off shows in the exit code",
    async (line) => {
      expect(await cli.shell(`ulimit -f 1; slidewise ${line} > cut`)).toMatchObject(tooLarge);
    },
  );

  test("goes through a link, and keeps the file's mode", async () => {
    fs.writeFileSync(cli.path("target"), "", { mode: 0o600 });
    fs.symlinkSync("target", cli.path("link"));
    fs.symlinkSync("absent", cli.path("dangling"));
    await cli.run(args("link", 100, ANSWER));
    await cli.run(["merge", "twenty", "--out", "dangling"]);
    expect(["link", "dangling"].map((name) => fs.lstatSync(cli.path(name)).isSymbolicLink())).toEqual([true, true]);
    expect(fs.statSync(cli.path("target")).mode & 0o777).toBe(0o600);
    expect([saved("target").length, saved("absent").length]).toEqual([1, 20]);
  });
});
