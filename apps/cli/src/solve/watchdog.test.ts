import { Worker } from "node:worker_threads";
import { generateBoard, replay } from "@slidewise/core";
import { expect, test, vi } from "vitest";
import { printAt, sharedNow } from "./deadline.ts";
import { deathOf } from "./search-thread.ts";
import { watch } from "./watchdog.ts";

vi.setConfig({ testTimeout: 60_000 });

const board = generateBoard(2, { height: 4, width: 4 });

async function watchScript(script, ms) {
  const worker = new Worker(script, { eval: true });
  const { signal } = new AbortController();
  const outcome = await watch(worker, board, {
    deadline: sharedNow() + ms,
    death: deathOf(worker),
    signal,
    onProgress() {},
  });
  await worker.terminate();
  return outcome;
}

test.each([
  ["for (;;);", 50, "deadline"],
  ["throw new Error('boom')", Infinity, "crashed"],
  ["process.exit(0)", Infinity, "crashed"],
])("a thread that runs `%s` leaves greedy's answer, unproved", async (script, ms, ended) => {
  const outcome = await watchScript(script, ms);
  expect(outcome).toMatchObject({ ended, strategy: "greedy", optimal: false });
  expect(replay(board, outcome.moves).fault).toBeUndefined();
});

test("what a thread found before it died is kept", async () => {
  const script = `require("node:worker_threads").parentPort.postMessage({ progress: { moves: [7] } }); throw new Error("boom")`;
  expect(await watchScript(script, Infinity)).toMatchObject({ moves: [7], error: "Error: boom" });
});

test("start-up counts against the limit, and a slow one raises the reserve", () => {
  const quick = { leadMs: 30, readyAt: 60, boardAt: 70, typed: false, threads: 1 };
  expect(printAt(4000, quick)).toMatchInlineSnapshot(`3820`);
  expect(printAt(4000, { ...quick, leadMs: 330 })).toBeLessThan(printAt(4000, quick) - 300);
  expect(printAt(4000, { ...quick, boardAt: 2000 })).toBe(printAt(4000, quick));
  expect(printAt(4000, { ...quick, boardAt: 2000, typed: true })).toBeGreaterThan(5500);
  expect(printAt(4000, { ...quick, boardAt: 9000 })).toBeGreaterThan(12_500);
});
