import { runStrategy, shuffledBoard } from "@slidewise/conformance";
import { createMemory, createPool, lowerBoundOf, serialLoop, timeBudget, withRules } from "@slidewise/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { storeInMemory } from "../test/tools.ts";
import { exact } from "./exact.ts";
import { forgetTables } from "./kernel/workspace.ts";
import { buildTables } from "./patterns/build-tables.ts";

vi.setConfig({ testTimeout: 300_000 });
afterEach(() => vi.unstubAllGlobals());

const MIB = 2 ** 20;

/** On a clock that never runs out. */
function solve(board, more) {
  let nodes = 0;
  const report = (news) => {
    nodes = news.nodes;
  };
  const context = { budget: timeBudget(1e9), seed: 1, memoryBytes: 64 * MIB, best: () => undefined, report, ...more };
  return { length: [...exact.solve(board, context)].findLast(Boolean).length, nodes };
}

describe.each([
  ["tiles", 53],
  ["slides", 33],
])("a 4x4 in %s", (metric, optimum) => {
  const board = withRules(shuffledBoard({ height: 4, width: 4, letters: 99, seed: 2 }), { metric });

  test("without WebAssembly its bound still rises, and a 3x4 is proved", () => {
    vi.stubGlobal("WebAssembly", undefined);
    forgetTables();
    expect(runStrategy(exact, board, { work: 1e6 }).lowerBound).toBeGreaterThan(lowerBoundOf(board));
    const { best, lowerBound } = runStrategy(
      exact,
      withRules(shuffledBoard({ height: 3, width: 4, letters: 99, seed: 1 }), { metric }),
      { work: 1e8 },
    );
    expect(lowerBound).toBe(best.length);
  });

  test.each([2, 60])("a helper that is lost in loop %i, and writes on, costs no proof", (fatal) => {
    let loops = 0;
    const pool = {
      size: 1,
      memory: (_job, bytes) => createMemory(bytes),
      share(_job, { memory }, task) {
        const loop = {
          hasLostHelper: false,
          *run(count) {
            loop.hasLostHelper = ++loops === fatal;
            if (loop.hasLostHelper) new Uint8Array(memory.buffer).fill(255, 2 ** 19, 2 ** 21);
            else yield* serialLoop(task).run(count);
          },
        };
        return loop;
      },
    };
    expect([solve(board, { pool }).length, loops > fatal]).toEqual([optimum, true]);
  });

  test("tables that were built ahead spare nodes, and the memory allowance holds", () => {
    const tables = storeInMemory();
    const pool = createPool([]);
    const memoryBytes = 40 * MIB;
    const parts = [...buildTables(board, tables, { memoryBytes })];
    expect([parts[0], parts.at(-1)]).toEqual([0, expect.closeTo(1, 1)]);
    const built = tables.written.length;
    const warm = solve(board, { tables, pool, memoryBytes });
    forgetTables();
    const cold = solve(board, { memoryBytes });
    expect([warm.length, cold.length, tables.written.length]).toEqual([optimum, optimum, built]);
    expect(warm.nodes).toBeLessThan(cold.nodes);
    expect(pool.memory(exact.jobs[0], 0).buffer.byteLength).toBeLessThanOrEqual(memoryBytes);
  });
});
