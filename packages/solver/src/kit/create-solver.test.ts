import { Worker } from "node:worker_threads";
import { createRandom, scramble } from "@slidewise/core";
import { afterEach, expect, test, vi } from "vitest";
import {
  BoardError,
  createSolver,
  generateBoard,
  goalOf,
  isSolved,
  legalMoves,
  parseBoard,
  replay,
  slide,
  solve,
} from "../index.ts";
import { connect } from "../worker/connect.node.ts";
import { startThread } from "../worker/start.node.ts";
import { solverOn } from "./create-solver.ts";
import { Queue } from "./queue.ts";

const sample = parseBoard("2 3 hot _at");
const numbered = (side, rules = {}) => generateBoard(7, { height: side, width: side, alphabet: "distinct", ...rules });
const opened = [];
function open(...starts) {
  opened.push(starts.length ? solverOn(new Queue(() => (starts.shift() ?? startThread)())) : createSolver());
  return opened.at(-1);
}
const scripted = (script) => () => connect(new Worker(script, { eval: true }));
afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(opened.splice(0).map((solver) => solver.close()));
});

test("the worker answers as the function does, call after call", async () => {
  const solver = open();
  const board = numbered(6);
  const lengths = [];
  const onProgress = ({ moves }) => lengths.push(moves.length);
  const [large, small] = await Promise.all([
    solver.solve(board, { work: 5e5, onProgress }),
    solver.solve(sample, { work: 1e7 }),
  ]);
  expect(large).toMatchObject({ moves: (await solve(board, { work: 5e5 })).moves, ended: "finished", failures: [] });
  expect(lengths.at(-1)).toBe(large.moves.length);
  expect(small).toMatchObject({ optimal: true, lowerBound: 5 });
});

test.each(["slides", "tiles"])(
  "in %s the worker is sent the data for large boards with the first one",
  async (metric) => {
    const thread = startThread();
    const post = vi.spyOn(thread.port, "post");
    const solver = open(() => thread);
    for (const side of [10, 11, 11]) {
      const outcome = await solver.solve(numbered(side, { metric }), { strategy: "beam", work: 1e6 });
      expect(outcome).toMatchObject({ strategy: "beam", failures: [] });
    }
    expect(post.mock.calls.map(([{ kind }]) => kind)).toEqual(["solve", "supply", "solve", "solve"]);
  },
);

test("a worker that never gets that data says so, and peel answers", async () => {
  const thread = startThread();
  const { post } = thread.port;
  thread.port.post = (order) => order.kind === "supply" || post(order);
  expect(await open(() => thread).solve(numbered(12), { work: 2e6 })).toMatchObject({
    strategy: "peel",
    failures: [{ strategy: "beam", error: expect.stringContaining("could not be loaded") }],
  });
});

test("bad calls reject with their own class, and the solver goes on", async () => {
  const solver = open();
  await expect(solver.solve(parseBoard("2 3 bac de_"))).rejects.toThrow(BoardError);
  await expect(solver.hint(parseBoard("2 3 bac de_"))).rejects.toThrow(BoardError);
  await expect(solver.solve(sample, { strategy: "bean" })).rejects.toThrow(RangeError);
  await expect(solver.solve(sample, { strategy: { name: "mine" } })).rejects.toThrow("by name");
  await expect(solver.hint(sample, { initial: [0] })).rejects.toThrow("initial does not solve");
  expect((await solver.solve(sample, { work: 1e7 })).moves).toHaveLength(5);
});

test("a signal keeps the best so far, and frees a call that is still waiting", async () => {
  const solver = open();
  const board = numbered(8);
  const running = new AbortController();
  const first = solver.solve(board, { timeLimit: 1000, signal: running.signal, onProgress: () => seen.resolve() });
  const seen = {};
  const answered = new Promise((resolve) => Object.assign(seen, { resolve }));
  const waiting = await solver.solve(board, { signal: AbortSignal.timeout(5) });
  expect(waiting).toMatchObject({ ended: "interrupted", strategy: "greedy" });
  await answered;
  running.abort();
  expect(await first).toMatchObject({ ended: "interrupted", strategy: "beam" });
});

test("close resolves the calls under way, and refuses later ones", async () => {
  const solver = open();
  const board = numbered(8);
  const calls = [solver.solve(board, { timeLimit: 1000 }), solver.hint(board)];
  await solver.close();
  for (const { moves } of await Promise.all(calls)) expect(replay(board, moves).fault).toBeUndefined();
  await expect(solver.hint(board)).rejects.toThrow("closed");
});

test("a worker that dies or cannot start costs one call its strength, and is replaced", async () => {
  const dying = `const { parentPort } = require("node:worker_threads");
    parentPort.postMessage({ kind: "ready" });
    parentPort.on("message", () => { throw new Error("boom"); });`;
  const solver = open(scripted(dying), () => expect.unreachable("no threads"));
  expect(await solver.solve(sample)).toMatchObject({ ended: "crashed", error: "Error: boom", strategy: "greedy" });
  expect((await solver.hint(numbered(3))).failures).toEqual([
    { strategy: "worker", error: expect.stringContaining("no threads") },
  ]);
  expect(await solver.solve(sample, { work: 1e7 })).toMatchObject({ ended: "finished", optimal: true });
});

test.each(["slides", "tiles"])("in %s a solve has all the threads, unless it must repeat", async (metric) => {
  const solver = createSolver({ threads: 3 });
  opened.push(solver);
  const board = numbered(7, { metric });
  const stop = new AbortController();
  let answers = 0;
  // The second answer comes from a run that is wide enough to share.
  const onProgress = () => ++answers === 2 && stop.abort();
  const shared = await solver.solve(board, { timeLimit: 6, signal: stop.signal, onProgress });
  expect([shared.threads, shared.failures, replay(board, shared.moves).fault]).toEqual([3, [], undefined]);
  const { moves } = await solve(board, { work: 3e5 });
  expect(await solver.solve(board, { work: 3e5 })).toMatchObject({ threads: 1, moves });
  expect((await solver.solve(board, { strategy: "greedy" })).threads).toBe(1);
});

test("a page that may not share memory gets one thread", async () => {
  vi.stubGlobal("crossOriginIsolated", false);
  opened.push(createSolver({ threads: 2 }));
  vi.unstubAllGlobals();
  expect((await opened.at(-1).solve(sample)).threads).toBe(1);
});

test("a helper that dies is named, and replaced for the next call", async () => {
  const threads = [];
  const solver = solverOn(new Queue(() => threads[threads.push(startThread()) - 1], 2));
  opened.push(solver);
  const stop = new AbortController();
  const onProgress = () => threads[1].close("killed").then(() => stop.abort());
  const { failures } = await solver.solve(numbered(7), { timeLimit: 1000, signal: stop.signal, onProgress });
  expect(failures).toEqual([{ strategy: "helper", error: "killed" }]);
  expect(await solver.solve(sample)).toMatchObject({ threads: 2, failures: [] });
  await solver.close();
  expect(threads.map(({ isAlive }) => isAlive)).toEqual([false, false, false, false]);
});

test("unknown options and a bad count of threads are refused", async () => {
  expect(() => createSolver({ thread: 2 })).toThrow('createSolver has no option named "thread"');
  for (const threads of [0, 1.5, "2"]) expect(() => createSolver({ threads })).toThrow(RangeError);
  await expect(open().solve(sample, { limit: 1 })).rejects.toThrow('no option named "limit"');
  await expect(open().hint(sample, { timeLimit: 1 })).rejects.toThrow('hint has no option named "timeLimit"');
});

test("a worker that never loads is given up", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const outcome = open(scripted("setInterval(() => {}, 1000)")).solve(sample);
  await vi.advanceTimersByTimeAsync(11_000);
  expect(await outcome).toMatchObject({ ended: "crashed", error: expect.stringContaining("did not load") });
});

const PUZZLES = [
  [3, { metric: "tiles", goal: "spiral" }],
  [4, { metric: "tiles", goal: "blank-first" }],
  [5, { alphabet: 4 }],
  [7, {}],
  [11, { alphabet: 3 }],
];

test.each(PUZZLES)("following hints ends a game of side %i under %o", async (side, rules) => {
  const solver = open();
  let board = numbered(side, rules);
  for (let left = Infinity; !isSolved(board); ) {
    const hint = await solver.hint(board);
    expect(hint.failures).toEqual([]);
    expect(hint.moves.length).toBeLessThan(left);
    expect(hint.lowerBound).toBeLessThanOrEqual(hint.moves.length);
    left = hint.moves.length;
    board = slide(board, hint.move);
  }
  expect(await solver.hint(board)).toMatchObject({ move: undefined, moves: [], optimal: true });
});

test.each(PUZZLES)(
  "after a deviation on side %i under %o, the route is at most the undo longer",
  async (side, rules) => {
    const solver = open();
    const random = createRandom(side);
    let board = numbered(side, rules);
    // Far shorter than a hint's own search would find.
    const initial = (await solve(board, { work: 5e6 })).moves;
    let { moves } = await solver.hint(board, { initial });
    for (const [followed, strayed] of [
      [0, 1],
      [3, 1],
      [0, 4],
      [5, 3],
    ]) {
      const left = moves.slice(followed).length;
      board = scramble(replay(board, moves.slice(0, followed)).board, strayed, random, { onward: true });
      ({ moves } = await solver.hint(board));
      expect(replay(board, moves).fault).toBeUndefined();
      expect(moves.length).toBeLessThanOrEqual(left + strayed);
    }
  },
);

test("a hint on a known route needs no worker, even after an undo", async () => {
  const board = numbered(6);
  const { moves } = await solve(board, { work: 0 });
  const solver = open(scripted("setInterval(() => {}, 1000)"));
  expect((await solver.hint(board, { initial: moves })).moves).toEqual(moves);
  expect((await solver.hint(replay(board, moves.slice(0, 9)).board)).moves).toEqual(moves.slice(9));
  expect(await solver.hint(board)).toMatchObject({ move: moves[0], failures: [] });
});

test("a move onto an old, long route is a deviation like any other", async () => {
  const board = numbered(6);
  const { moves: short } = await solve(board, { work: 3e6 });
  const stray = legalMoves(board).find((move) => move !== short[0]);
  const strayed = slide(board, stray);
  const solver = open();
  await solver.hint(strayed, { initial: (await solve(strayed, { work: 0 })).moves });
  await solver.hint(board, { initial: short });
  expect((await solver.hint(strayed)).moves.length).toBeLessThanOrEqual(short.length + 1);
});

test("the route improves while the player thinks", async () => {
  const board = numbered(6);
  const { moves } = await solve(board, { work: 0 });
  const solver = open();
  await solver.hint(board, { initial: moves });
  const length = async () => (await solver.hint(board)).moves.length;
  await expect.poll(length, { timeout: 60_000 }).toBeLessThan(moves.length / 2);
});

test("a long route improves even while the player keeps moving", async () => {
  let board = numbered(12, { metric: "tiles" });
  const { moves: initial } = await solve(board, { work: 0 });
  const solver = open();
  let hint = await solver.hint(board, { initial });
  let played = 0;
  const gamesLength = async () => {
    board = slide(board, hint.move);
    hint = await solver.hint(board);
    return ++played + hint.moves.length;
  };
  await expect.poll(gamesLength, { interval: 100, timeout: 60_000 }).toBeLessThan(0.8 * initial.length);
  expect(replay(board, hint.moves).fault).toBeUndefined();
});

test("one position has another hint under other rules", async () => {
  const solver = open();
  const board = parseBoard("1 2 3/4 5 6/0 7 8");
  expect((await solver.hint(board)).moves).toEqual([8]);
  expect((await solver.hint(board, { metric: "tiles" })).moves).toEqual([7, 8]);
  const [move] = legalMoves(board);
  expect((await solver.hint(board, { goal: slide(board, move) })).moves).toEqual([move]);
  expect((await solver.hint(goalOf(board))).move).toBeUndefined();
});
