import { writeFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { formatBoard, generateBoard, replayAnswer } from "@slidewise/core";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { resourcesFor } from "./resources.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 120_000 });

const cli = sandbox();
const board = generateBoard(2, { height: 6, width: 6 });
const own = (name, body) => writeFileSync(cli.path(`${name}.ts`), `export default { name: "${name}", ${body} };`);
const solve = (line) => cli.run(`solve board.txt --format json ${line}`.split(" "));

beforeAll(async () => {
  writeFileSync(cli.path("board.txt"), formatBoard(board));
  await cli.run(["--version"]);
});

function answerOf({ code, stdout }) {
  const json = JSON.parse(stdout);
  expect([code, replayAnswer(board, stdout).fault]).toEqual([0, undefined]);
  return json;
}

describe("a strategy of one's own", () => {
  test("imports the packages, takes parameters, and logs to stderr", async () => {
    writeFileSync(
      cli.path("mine.ts"),
      `import { parametersOf, type Strategy } from "@slidewise/core";
      import { greedy } from "@slidewise/greedy";
      const parameters = { width: { description: "", default: 1 } };
      console.log("loaded");
      export default { name: "mine", parameters, solve(board, context) {
        console.log(parametersOf(parameters, context));
        return greedy.solve(board, context);
      } } satisfies Strategy;`,
    );
    const ended = await solve("--strategy ./mine.ts:width=7 --time-limit 100");
    expect(answerOf(ended).turns).toContainEqual(
      expect.objectContaining({ strategy: "mine", moves: expect.any(Number) }),
    );
    expect(ended.stderr).toContain("{ width: 7 }");
  });

  test.each([
    ["throws", '*solve() { throw new Error("boom"); }', "", "throws failed: boom"],
    ["errs", "*solve() { yield []; }", "", "errs failed: wrong answer"],
    ["quits", "*solve() { process.exit(0); }", "", "the search thread died"],
    [
      "hoards",
      "*solve() { for (const held = []; held.length < 400; ) held.push(Buffer.alloc(2 ** 20, 1)); for (;;); }",
      " --memory-limit 200",
      "memory limit",
    ],
  ])("that %s is named on stderr, and costs no answer", async (name, body, more, words) => {
    own(name, body);
    const ended = await solve(`--strategy ./${name}.ts --time-limit 100${more}`);
    expect([answerOf(ended).strategy, ended.stderr]).toEqual(["greedy", expect.stringContaining(words)]);
  });

  test("that hangs is cut off", async () => {
    own("hangs", "*solve() { for (;;); }");
    expect(answerOf(await solve("--strategy ./hangs.ts --time-limit 0.9")).ended).toBe("deadline");
  });

  test.each([
    ["export default {", "cannot load"],
    ['import "absent";', "absent"],
    ['throw new Error("boom");', "boom"],
    ["export const width = 1;", "a name and a solve function"],
  ])("in a file of %j is refused", async (code, words) => {
    writeFileSync(cli.path("broken.ts"), code);
    expect(await solve("--strategy ./broken.ts")).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });

  test("written for the contest is never given other rules", async () => {
    own("old", "*solve() {}");
    const ended = await solve("--strategy ./old.ts --metric tiles --time-limit 100");
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("does not support") });
  });
});

/** Its only result is a count of nodes, which it can learn only from a helper. */
const SHARING = `jobs: [{ name: "job", patienceMs: 60_000, open: (memory, thread) => () => {
    Atomics.store(new Int32Array(memory.buffer), 0, 100 + thread);
    Atomics.notify(new Int32Array(memory.buffer), 0);
  } }],
  *solve(_, { pool, report }) {
    const memory = pool.memory(this.jobs[0], 2 ** 16);
    const words = new Int32Array(memory.buffer);
    Array.from(pool.share(this.jobs[0], memory, () => void Atomics.wait(words, 0, 0, 60_000)).run(2));
    report({ nodes: 1e6 * words[0] });
    return { lowerBound: 0 };
  }`;

test("a helper thread joins the strategy's job, in the pool's memory", async () => {
  own("sharing", SHARING);
  const { nodes } = answerOf(await solve("--strategy ./sharing.ts --threads 2 --time-limit 100"));
  expect(Math.floor(nodes / 1e6)).toBe(101);
});

test.each(["0.5", "1"])("the default strategy gets its helpers at a limit of %s s", async (limit) => {
  expect(answerOf(await solve(`--threads 2 --time-limit ${limit}`)).threads).toBe(2);
});

test.each([96, 128, 256, 1024, 100_000])("%i MiB hold the searches and the threads", (limit) => {
  const { threads, memoryBytes, alarmBytes } = resourcesFor(64, limit);
  expect(memoryBytes + (64 + 16 * threads) * 2 ** 20).toBeLessThanOrEqual(limit * 2 ** 20);
  expect(alarmBytes).toBeLessThan(limit * 2 ** 20);
});

test("a limit above 2,048 MiB is used", () => {
  expect(resourcesFor(1, 8192).memoryBytes).toBe(5120 * 2 ** 20);
});

test("the least limit holds through a list, and a board that needs more is refused with the figure", async () => {
  const boardOf = (seed, side) => formatBoard(generateBoard(seed, { height: side, width: side }));
  const list = [...Array.from({ length: 40 }, (_, seed) => boardOf(seed + 2, 3)), boardOf(2, 32)].join("\n");
  const { code, stdout, stderr } = await cli.run(
    "solve --each --memory-limit 96 --work 1000000 --format json".split(" "),
    list,
  );
  const outcomes = stdout.trim().split("\n").map(JSON.parse);
  expect(outcomes.map(({ ended }) => ended)).toEqual([...Array(40).fill("finished"), undefined]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/a 32x32 needs a --memory-limit of at least \d+, not 96/)]);
});

test("an answer that is greedy's says so, in the JSON and on stderr", async () => {
  const ended = await solve("--time-limit 0.001");
  const { moves, fallbackMoves } = answerOf(ended);
  expect([fallbackMoves, ended.stderr]).toEqual([moves, expect.stringContaining("so this is greedy's")]);
  expect(await solve("--strategy greedy --time-limit 0.001")).toMatchObject({ stderr: "" });
});

describe.runIf(process.platform === "linux")("a strict judge", () => {
  test.each([12_582_912, 4_194_304])("with ulimit -v %i changes no answer, and leaves threads", async (cap) => {
    const capped = (line) => cli.shell(`ulimit -v ${cap}; slidewise solve --format json ${line} < board.txt`);
    const [free, bound] = [await solve("--work 300000"), await capped("--work 300000")];
    expect(answerOf(bound)).toMatchObject({ notation: answerOf(free).notation, strategy: "beam", failures: [] });
    expect(answerOf(await capped("--threads 2 --time-limit 2"))).toMatchObject({ threads: 2, failures: [] });
  });

  test("with ulimit -v still gets the exit code", async () => {
    expect((await cli.shell("ulimit -v 4194304; echo 2 1/3 0 | slidewise solve")).code).toBe(3);
  });

  test("without WebAssembly gets better than greedy's answer, and the reason", async () => {
    const ended = await cli.shell('"$NODE" --jitless "$BIN" solve board.txt --format json --work 500000');
    expect(answerOf(ended).strategy).not.toBe("greedy");
    expect(ended.stderr).toContain("WebAssembly is not available");
  });
});
