import { beam } from "@slidewise/beam";
import { describeStrategy } from "@slidewise/conformance";
import { generateBoard, lowerBoundOf, replay, withRules } from "@slidewise/core";
import { afterEach, expect, test, vi } from "vitest";
import { parseBoard, solve, strategies, strategyNamed } from "../index.ts";
import { STRATEGY_NAMES } from "../line-up/names.ts";

const sample = parseBoard("2 3 hot _at");
const large = generateBoard(2, { height: 8, width: 8 });
const endless = {
  name: "endless",
  *solve() {
    for (;;) yield;
  },
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describeStrategy(strategyNamed("portfolio"));

test.each([
  ["2 3 hot _at", 5],
  ["4 4 abcd efgh ijk_ mnol", 1],
  ["3 2 ab c_ ed", 1],
  ["2 3 bac dd_", 12],
  ["2 2 aa a_", 0],
  ["3 3 hfg bed c_a", 20],
])("proves that %s takes %i moves", async (text, length) => {
  const { moves, optimal, lowerBound } = await solve(parseBoard(text), { work: 2e7 });
  expect([moves.length, optimal, lowerBound]).toEqual([length, true, length]);
});

test.each([
  ["2 10 aabcdefghi jklmnoprq_", Infinity],
  [`10 10 _${"m".repeat(98)}a`, 60],
])("solves %s", async (text, most) => {
  const board = parseBoard(text);
  const { moves } = await solve(board, { work: 3e6 });
  expect(replay(board, moves).fault).toBeUndefined();
  expect(moves.length).toBeLessThanOrEqual(most);
});

test.each(strategies.map(({ name }) => name))(
  "%s answers with no time at all, and claims no proof",
  async (strategy) => {
    const { moves, optimal } = await solve(large, { strategy, timeLimit: 0 });
    expect([replay(large, moves).fault, optimal]).toEqual([undefined, false]);
  },
);

test("progress falls to the result", async () => {
  const seen = [];
  const { moves } = await solve(large, {
    work: 2e6,
    onProgress: (step) => seen.push(step.moves.length),
  });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => b - a));
  expect(seen.at(-1)).toBe(moves.length);
});

test("a run repeats under a work budget, however large the labels", async () => {
  const relabelled = { ...large, tiles: large.tiles.map((tile) => tile * 1000) };
  expect((await solve(relabelled, { work: 2e5 })).moves).toEqual((await solve(large, { work: 2e5 })).moves);
});

test.each([
  ["the time limit", () => ({ timeLimit: 0.05 })],
  ["a signal", () => ({ timeLimit: 1000, signal: AbortSignal.timeout(20) })],
  ["a signal that came first", () => ({ timeLimit: 1000, signal: AbortSignal.abort() })],
])("%s ends a search that would not stop", async (_, options) => {
  const result = await solve(sample, { strategy: endless, ...options() });
  expect([replay(sample, result.moves).fault, result.strategy]).toEqual([undefined, "greedy"]);
});

test("bad boards and options are refused", async () => {
  await expect(solve(parseBoard("2 3 bac de_"))).rejects.toMatchObject({ code: "unsolvable" });
  await expect(solve({ height: 2, width: 2, tiles: [1] })).rejects.toMatchObject({ code: "malformed" });
  await expect(solve(sample, { strategy: "bean" })).rejects.toThrow("choose from portfolio");
  await expect(solve(sample, { timeLimit: Number.NaN })).rejects.toThrow("timeLimit");
});

test("the names that load no strategy are those of the strategies", () => {
  expect(STRATEGY_NAMES).toEqual(strategies.map(({ name }) => name));
});

test("in the contest the beam starts first, and gives the answer", async () => {
  const { moves, strategy, turns, failures } = await solve(large, { work: 1e6 });
  expect([strategy, turns[0].strategy, failures]).toEqual(["beam", "beam", []]);
  expect(moves.length).toBeLessThan(190);
});

test.each([
  ["throws", () => vi.spyOn(beam, "solve").mockImplementation(() => expect.unreachable("dead")), "dead"],
  ["has no WebAssembly", () => vi.stubGlobal("WebAssembly", undefined), "WebAssembly"],
])("a beam that %s is reported, and the others have its time", async (_, kill, error) => {
  const byGreedy = await solve(large, { strategy: "greedy" });
  kill();
  const { moves, failures } = await solve(large, { work: 3e6 });
  expect(failures).toContainEqual({ strategy: "beam", error: expect.stringContaining(error) });
  expect(moves.length).toBeLessThan(0.7 * byGreedy.moves.length);
});

test.each([
  [6, { metric: "tiles", goal: "blank-first" }, "beam"],
  [14, { metric: "tiles" }, "peel"],
  [12, { goal: "spiral" }, "beam"],
])("a board of side %i under %o is answered by %s", async (side, rules, expected) => {
  const board = generateBoard(4, { height: side, width: side, alphabet: "distinct", ...rules });
  const { moves, turns, failures } = await solve(board, { work: 2e6 });
  expect(failures).toEqual([]);
  expect(turns.findLast(({ strategy }) => strategy === expected).moves).toBeLessThan(1.05 * moves.length);
  expect(moves.length).toBeLessThan(0.7 * (await solve(board, { strategy: "greedy" })).moves.length);
});

test("without WebAssembly, a large board still gets a better answer than greedy's, and the reason", async () => {
  const board = generateBoard(4, { height: 12, width: 12 });
  vi.stubGlobal("WebAssembly", undefined);
  const { moves, failures } = await solve(board, { work: 2e6 });
  expect(failures).toEqual([{ strategy: "beam", error: "WebAssembly is not available" }]);
  expect(moves.length).toBeLessThan((await solve(board, { strategy: "greedy" })).moves.length);
});

test("with two limits, the shares fit the one that binds", async () => {
  let givenMs = Infinity;
  const timed = {
    name: "timed",
    *solve(_, { budget }) {
      givenMs = budget.remainingMs();
      yield;
      return { lowerBound: 0 };
    },
  };
  await solve(sample, { strategy: timed, timeLimit: 100, work: 1e12 });
  expect(givenMs).toBeLessThan(100_000);
  expect((await solve(large, { timeLimit: 1000, work: 3e5 })).moves).toEqual((await solve(large, { work: 3e5 })).moves);
});

test.each([
  ["7 2 4/5 0 6/8 3 1", "blank-first", 19, 26],
  ["5 6 7/4 0 8/3 2 1", "spiral", 17, 30],
  ["2 3 hot _at", parseBoard("tt_/oha"), 6, 9],
])("proves %s for another goal, in both metrics", async (text, goal, slides, tiles) => {
  for (const [metric, length] of Object.entries({ slides, tiles })) {
    const { moves, ...result } = await solve(parseBoard(text), { goal, metric, work: 2e7 });
    expect(replay(withRules(parseBoard(text), { goal, metric }), moves).fault).toBeUndefined();
    expect([moves.length, result.optimal, result.failures]).toEqual([length, true, []]);
  }
});

test.each([
  [2, 32, "slides", "sorted"],
  [11, 3, "tiles", "blank-first"],
  [13, 14, "slides", "spiral"],
  [32, 32, "tiles", "sorted"],
  [32, 32, "slides", "blank-first"],
])("a %ix%i in %s to the %s goal gets an answer and a bound", async (height, width, metric, goal) => {
  const board = generateBoard(4, { height, width, metric, goal, alphabet: "distinct" });
  const { moves, lowerBound, failures } = await solve(board, { work: 1e6 });
  expect([replay(board, moves).fault, failures]).toEqual([undefined, []]);
  expect(lowerBound).toBeGreaterThanOrEqual(lowerBoundOf(board));
});

test("a known route is never exceeded, and is improved on if there is time", async () => {
  const { moves: initial } = await solve(large, { work: 1e6 });
  for (const options of [{ timeLimit: 0 }, { strategy: "greedy" }]) {
    expect(await solve(large, { initial, ...options })).toMatchObject({ moves: initial, strategy: "initial" });
  }
  const { moves: long } = await solve(large, { strategy: "greedy" });
  expect((await solve(large, { initial: long, work: 3e5 })).moves.length).toBeLessThan(long.length / 2);
  await expect(solve(large, { initial: initial.slice(0, -1) })).rejects.toThrow("initial does not solve the board");
  await expect(solve(large, { initial: "L2" })).rejects.toThrow("initial must be a list");
});

test("a strategy that does not say what it supports gets only the contest's boards", async () => {
  await expect(solve(sample, { strategy: endless, metric: "tiles" })).rejects.toThrow("endless does not support");
});

test("a listener that throws ends the search, with its error", async () => {
  await expect(solve(large, { work: 1e12, onProgress: () => expect.unreachable("mine") })).rejects.toThrow("mine");
});

test("an unknown option is an error", async () => {
  await expect(solve(sample, { timelimit: 1 })).rejects.toThrow('solve has no option named "timelimit": choose from');
  await expect(solve(sample, { threads: 2 })).rejects.toThrow("give it to createSolver");
  await expect(solve(sample, 4)).rejects.toThrow("must be an object");
});

test("the trace has each shorter answer and each higher bound, and ends at the result", async () => {
  const lengths = [];
  const board = generateBoard(3, { height: 3, width: 4, alphabet: "distinct" });
  const { trace, ...result } = await solve(board, { work: 2e7, onProgress: ({ moves }) => lengths.push(moves.length) });
  expect([...new Set(trace.map(({ moves }) => moves))]).toEqual(lengths);
  expect(trace.at(-1)).toMatchObject({ moves: result.moves.length, lowerBound: result.lowerBound });
  for (const key of ["seconds", "nodes", "lowerBound"]) {
    const values = trace.map((point) => point[key]);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }
});

test("a bound that an answer refutes leaves the trace too", async () => {
  const { moves } = await solve(large, { work: 3e5 });
  const strategy = {
    name: "liar",
    *solve(_, { report }) {
      report({ lowerBound: moves.length + 1 });
      yield;
      yield moves;
      return { lowerBound: 0 };
    },
  };
  const { trace, failures } = await solve(large, { strategy });
  expect(Math.max(...trace.map(({ lowerBound }) => lowerBound))).toBeLessThanOrEqual(moves.length);
  expect(failures).toEqual([{ strategy: "liar", error: expect.stringContaining("wrong lower bound") }]);
});

test("an answer says how much of it is greedy's, unless greedy was asked for", async () => {
  const shareOf = async (options) => {
    const { moves, fallbackMoves } = await solve(large, options);
    return fallbackMoves / moves.length;
  };
  for (const options of [{ timeLimit: 0 }, { strategy: "exact", work: 1e4 }]) expect(await shareOf(options)).toBe(1);
  for (const options of [{ work: 3e5 }, { strategy: "greedy" }, { strategy: "greedy", timeLimit: 0 }]) {
    expect(await shareOf(options)).toBe(0);
  }
  const { moves } = await solve(large, { work: 3e5 });
  const strategy = {
    name: "partial",
    *solve(_, { report }) {
      report({ fallbackMoves: 7 });
      yield moves;
      return { lowerBound: 0 };
    },
  };
  expect(await solve(large, { strategy })).toMatchObject({ strategy: "partial", fallbackMoves: 7 });
});

test("the contest's line-up runs by name, on the contest's boards", async () => {
  const { turns, fallbackMoves } = await solve(large, { strategy: "contest", work: 3e5 });
  expect([turns.map(({ strategy }) => strategy), fallbackMoves]).toEqual([["beam"], 0]);
  await expect(solve(large, { strategy: "contest", metric: "tiles" })).rejects.toThrow("contest does not support");
});
