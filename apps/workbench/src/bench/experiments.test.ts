import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "../run/read-run.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();
const bench = (line, ...more) => cli.run(["bench", "--work", "1000000", "--jobs", "1", ...line.split(" "), ...more]);
const saved = (name) => readRun(cli.path(name)).cases;
const write = (name, text) => writeFileSync(cli.path(name), text);

describe("lists", () => {
  test("give a table with the excess over their lengths, under the rules asked for", async () => {
    write("list.txt", "# Mine\n1 4 2/3 5 8/6 7 0 | 4\n1 0 2/3 4 5/6 7 8 | 1\n7 2 4/5 0 6/8 3 1 | 26\n");
    const { stdout } = await bench("list.txt --metric tiles --goal blank-first --first 2 --csv --out list");
    expect(stdout.split("\n")).toEqual([
      "board,size,metric,goal,solver,moves,reference,excess,lower_bound,proved,nodes,seconds,peak_mib,note",
      expect.stringMatching(/^list.txt#1,3x3,tiles,blank-first,portfolio,4,4,0,4,true,\d+,[\d.]+,\d*,$/),
      expect.stringMatching(/^list.txt#2,3x3,tiles,blank-first,portfolio,1,1,0,1,true,/),
      "",
    ]);
    expect(readRun(cli.path("list")).header.settings).toMatchObject({ metric: "tiles", goal: "blank-first" });
    expect((await cli.run(["merge", "list", "--per-board"])).stdout).toMatch(/list.txt#2 +3x3.*reference lengths/s);
  });

  test.each([
    ["a count first", "2\n1 2 3\n4 5 6\n0 7 8\n1 2 3\n4 5 6\n7 0 8\n"],
    ["empty lines between", "1 2 3\n4 5 6\n0 7 8\n\n1 2 3\n4 5 6\n7 0 8\n"],
    ["an index first", "1 1 2 3 4 5 6 0 7 8\n2 1 2 3 4 5 6 7 0 8\n"],
  ])("may have %s", async (name, text) => {
    write("form.txt", text);
    await bench("form.txt --metric tiles --command", "echo LL", "--out", name);
    expect(saved(name)).toMatchObject([{ name: "form.txt#1", moves: 2 }, { failure: { kind: "wrong-answer" } }]);
  });

  test("have a bad line reported, and the rest run", async () => {
    write("bad.txt", "2 2 ab _c\n2 2 ab cd\n2 2 ab c_\n");
    const { code, stderr } = await bench("bad.txt --strategy greedy --out bad");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/bad.txt.*line 2/)]);
    expect(saved("bad").map(({ name }) => name)).toEqual(["bad.txt#1", "bad.txt#3"]);
  });

  test("--every and --first choose within the seeds, a list and a folder", async () => {
    write("five.txt", "2 2 ab c_\n".repeat(5));
    mkdirSync(cli.path("folder"));
    for (const name of "abcde") write(`folder/${name}`, "2 2 ab c_");
    await bench("five.txt folder --seeds 1-9 --every 2 --first 2 --out chosen --command", "echo 0");
    expect(saved("chosen").map(({ name }) => name)).toEqual(
      ["seed 1", "seed 3", "five.txt#1", "five.txt#3"].concat(join("folder", "a"), join("folder", "c")),
    );
  });
});

describe("rules", () => {
  const BOARDS = "1 4 2/3 5 8/6 7 0 | 4\n7 2 4/5 0 6/8 3 1 | 26\n";

  test("a list's header gives the run that its flags would", async () => {
    write("headed.txt", `# rules: metric=tiles goal=blank-first\n${BOARDS}`);
    write("bare.txt", BOARDS);
    const { solvers, settings } = JSON.parse((await bench("headed.txt --json --out headed")).stdout);
    expect(solvers[0].reference).toMatchObject({ moves: 30, excess: 0 });
    await bench("bare.txt --metric tiles --goal blank-first --out bare");
    expect(readRun(cli.path("bare")).header.settings).toEqual(settings);
    expect((await cli.run(["compare", "headed", "bare"])).stdout).toContain("every board ties");
  });

  test("a list that is run under other rules than its own gets no excess", async () => {
    write("unstated.txt", BOARDS);
    const { stdout, stderr } = await bench("unstated.txt --goal blank-first --json --out unstated");
    expect(JSON.parse(stdout).solvers[0].reference).toBeNull();
    expect(stderr).toContain("No excess is given for unstated.txt");
  });

  test.each([
    ["--metric slides", /stated.txt.*metric/],
    ["--metric slides --shard 2/2", /stated.txt.*metric/],
    ["--seeds 1", /seed 1 is counted in slides, and stated.txt#1 in tiles/],
  ])("a header of another metric is refused with %s", async (more, words) => {
    write("stated.txt", `# rules: metric=tiles goal=blank-first\n${BOARDS}`);
    expect(await bench(`stated.txt ${more}`)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(words) });
  });

  test("a goal from a file is stored as its board", async () => {
    write("sample.txt", "2 3 hot _at");
    write("goal.txt", "tt_\noha\n");
    await bench("sample.txt --goal goal.txt --out own-goal");
    const { header, cases } = readRun(cli.path("own-goal"));
    expect([header.settings.goal, cases[0].moves]).toEqual(["tt_/oha", 6]);
    expect((await bench("sample.txt --out own-goal")).stderr).toContain("was run with --goal tt_/oha");
  });

  test.each(["12x11", "15x2"])("a numbered %s is solved and stored", async (size) => {
    const line = `--seeds 2 --size ${size} --alphabet distinct --goal spiral --strategy greedy --json --out ${size}`;
    const { measure, solvers } = JSON.parse((await bench(line)).stdout);
    expect([measure, solvers[0].failures, solvers[0].shapes[0].shape]).toEqual(["moves", 0, size]);
    expect(saved(size)).toHaveLength(1);
  });
});

describe("solvers", () => {
  const MINE = `export default {
    name: "mine",
    parameters: { broken: { description: "whether to throw", default: 0 } },
    *solve(_board: unknown, { parameters, best }: any) {
      if (parameters.broken) throw new Error("out of cheese");
      yield best();
      return { lowerBound: 0 };
    },
  };`;

  test("one's own file is swept, and its edit is other code", async () => {
    write("mine.ts", MINE);
    const line = "--seeds 1 --size 4x4 --strategy ./mine.ts:broken=0,1 --out mine";
    expect((await bench(line)).stdout).toMatch(/mine.ts:broken=1 on seed 1: crash: .*out of cheese/);
    expect(saved("mine")).toMatchObject([
      { solver: "./mine.ts:broken=0", parameters: { broken: 0 }, moves: expect.any(Number) },
      { solver: "./mine.ts:broken=1", parameters: { broken: 1 }, score: 0 },
    ]);
    expect(saved("mine")[0].fallback).toBeUndefined();
    expect((await bench(line)).code).toBe(0);
    write("mine.ts", MINE.replace("cheese", "bread"));
    expect(await bench(line)).toMatchObject({ code: 2, stderr: expect.stringContaining("other code") });
  });

  test.skipIf(process.platform === "win32")("an edited script resumes only when asked, and that shows", async () => {
    write("mine.sh", "echo 0\n");
    const resume = (line) => bench(`${line} --scramble 0 --out script --command`, "sh mine.sh");
    await resume("--seeds 1");
    appendFileSync(cli.path("mine.sh"), "# edited\n");
    expect([(await resume("--seeds 1-2")).code, saved("script").length]).toEqual([2, 1]);
    expect((await resume("--seeds 1-2 --allow-other-code")).stdout).toContain("2 versions of its code");
  });

  test("a strategy that solves nothing has its fallbacks counted, and greedy itself has none", async () => {
    const { stdout } = await bench("--seeds 2-3 --size 8x8 --strategy exact,greedy --totals --out weak");
    expect(stdout).toMatch(/,failures,fallbacks,tables_at_hand\nexact,.*,0,2,0\ngreedy,.*,0,0,0\n/);
    expect(saved("weak")[0]).toMatchObject({ solver: "exact", fallback: true, fallbackMoves: saved("weak")[0].moves });
  });

  test("a case has the trace of its search, which compare plots", async () => {
    await bench("--seeds 2 --size 5x5 --strategy beam --out traced");
    const [{ trace, moves }] = saved("traced");
    expect(trace[0].moves).toBeGreaterThan(moves);
    expect(trace.at(-1)).toMatchObject({ moves, nodes: expect.any(Number), lowerBound: expect.any(Number) });
    await cli.run(["compare", "traced", "--html", "traced.html"]);
    expect(readFileSync(cli.path("traced.html"), "utf8")).toContain(`mean moves on 1 board ${moves}<`);
  });

  test("a memory limit that the board is refused under is a failure of memory, not a crash", async () => {
    await bench("--seeds 2 --size 32x32 --memory-limit 64 --out cramped");
    expect(saved("cramped")).toMatchObject([
      { failure: { kind: "memory", message: expect.stringMatching(/least \d+$/) } },
    ]);
  });

  test("a case says whether tables were at hand, and beside a baseline it has none unless asked", async () => {
    await cli.run("tables build --size 4x4 --metric tiles --memory-limit 128".split(" "));
    const line = "--seeds 2 --size 4x4 --scramble 10 --metric tiles --strategy exact --out";
    const atHand = async (out, ...more) => {
      await bench(line, out, ...more);
      return saved(out).map(({ tablesAtHand }) => tablesAtHand);
    };
    const checkout = join(import.meta.dirname, "../../../..");
    expect(await atHand("warm")).toEqual([true]);
    expect(await atHand("cold", "--no-cache")).toEqual([false]);
    expect(await atHand("both-cold", "--baseline", checkout)).toEqual([false, false]);
    expect(await atHand("both-warm", "--baseline", checkout, "--cache", ".tables")).toEqual([true, true]);
    expect((await cli.run(["merge", "warm"])).stdout).toContain("exact had pattern tables at hand on 1 of 1");
    expect((await cli.run(["compare", "cold", "warm"])).stderr).toMatch(/^slidewise: exact in warm had pattern tables/);
  });

  test("a repeated name runs twice", async () => {
    await bench("--seeds 1 --strategy greedy,greedy --out twice");
    expect(saved("twice").map(({ solver }) => solver)).toEqual(["greedy", "greedy (2)"]);
  });

  test("a member that throws inside the portfolio is recorded, and its message printed", async () => {
    // Without WebAssembly the beam throws, and the line-up answers all the same.
    const line = "slidewise bench --seeds 2 --size 6x6 --work 100000 --out member";
    write("no-wasm.cjs", "if (!require('node:worker_threads').isMainThread) delete globalThis.WebAssembly;");
    const { stdout } = await cli.shell(`export NODE_OPTIONS='--require ./no-wasm.cjs'; ${line}`);
    const [{ failure, memberErrors }] = saved("member");
    const { error } = memberErrors.find(({ strategy }) => strategy === "beam");
    expect([failure, error]).toEqual([undefined, expect.stringContaining("WebAssembly")]);
    expect(stdout).toContain(`beam in portfolio, on seed 2: ${error}`);
  });
});
