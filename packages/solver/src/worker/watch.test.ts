import { Worker } from "node:worker_threads";
import { generateBoard, lowerBoundOf, replay } from "@slidewise/core";
import { expect, test } from "vitest";
import { solve } from "../index.ts";
import { connect } from "./connect.node.ts";
import { serve } from "./serve.ts";
import { Thread } from "./thread.ts";
import { watch } from "./watch.ts";

const board = generateBoard(2, { height: 4, width: 4 });
const scripted = (script) => connect(new Worker(script, { eval: true }));

/** The worker's side on this thread, with any strategy. */
function threadOf(resolve) {
  const thread = new Thread({ post: (order) => setImmediate(obey, order), terminate: () => obey({ kind: "stop" }) });
  const obey = serve((news) => thread.hear(news), { resolve });
  return thread;
}

test.each([
  ["for (;;);", 0.05, "deadline"],
  ["throw new Error('boom')", 1e9, "crashed"],
  ["process.exit(0)", 1e9, "crashed"],
])("a thread that runs `%s` leaves greedy's answer and the static bound", async (script, timeLimit, ended) => {
  const thread = scripted(script);
  const outcome = await watch(thread, board, { timeLimit });
  expect(outcome).toMatchObject({ ended, strategy: "greedy", optimal: false, lowerBound: lowerBoundOf(board) });
  expect(outcome.fallbackMoves).toBe(outcome.moves.length);
  expect([replay(board, outcome.moves).fault, thread.isAlive]).toEqual([undefined, false]);
});

test("a stuck thread does not cost the known route", async () => {
  const { moves: initial } = await solve(board, { work: 2e5 });
  const outcome = await watch(scripted("for (;;);"), board, { timeLimit: 0.05, initial });
  expect(outcome).toMatchObject({ moves: initial, strategy: "initial" });
});

test("what a thread found before it died is kept", async () => {
  const status = { lowerBound: 0, turns: [], trace: [] };
  const news = [
    { status, shorter: { moves: [7], strategy: "mine" } },
    { status: { ...status, lowerBound: 1, nodes: 9 } },
  ];
  const script = `const { parentPort } = require("node:worker_threads");
    for (const news of ${JSON.stringify(news)}) parentPort.postMessage({ kind: "searching", ...news });
    throw new Error("boom")`;
  const outcome = await watch(scripted(script), board, { work: 1 });
  expect(outcome).toMatchObject({ moves: [7], strategy: "mine", nodes: 9, optimal: true, error: "Error: boom" });
});

test("a signal keeps a bound that was only reported", async () => {
  const stop = new AbortController();
  const lowerBound = lowerBoundOf(board) + 1;
  const thread = threadOf(async (name) => ({
    name,
    *solve(_, context) {
      context.report({ lowerBound, nodes: 1000 });
      yield;
      stop.abort();
      for (;;) yield;
    },
  }));
  const outcome = await watch(thread, board, { strategy: "mine", work: 1e9, signal: stop.signal });
  expect(outcome).toMatchObject({ ended: "interrupted", lowerBound, nodes: 1000 });
  expect(outcome.turns.at(-1)).toMatchObject({ strategy: "mine", lowerBound, nodes: 1000 });
});

test("a strategy that cannot be loaded is refused with the reason", async () => {
  const thread = threadOf(() => Promise.reject(new SyntaxError("bad file")));
  await expect(watch(thread, board, { strategy: "mine", work: 1 })).rejects.toMatchObject({
    name: "SyntaxError",
    message: "bad file",
  });
  expect(thread.isAlive).toBe(true);
});
