import { UsageError } from "@slidewise/cli-common/errors";
import type { Board } from "@slidewise/core";
import { poolOver } from "@slidewise/solver/helpers";
import type { Thread } from "@slidewise/solver/node";
import { requestOf } from "@slidewise/solver/request";
import { type Outcome, type Watching, type WorkerOptions, watch } from "@slidewise/solver/watch";
import { hasTablesFor } from "../tables/folder.ts";
import { guardMemory } from "./memory-guard.ts";

export interface SearchOptions extends WorkerOptions, Watching {
  readonly strategy: string;
  readonly alarmBytes: number;
}

/** Searches on the thread, or on this one if there is none. A strategy that refuses the board is a `UsageError`. */
export async function search(thread: Thread | undefined, board: Board, options: SearchOptions): Promise<Outcome> {
  const stopGuarding = guardMemory(thread, options.alarmBytes);
  const tablesAtHand = hasTablesFor(board, options.cacheFolder);
  try {
    return { ...(await (thread ? watch(thread, board, options) : searchHere(board, options))), tablesAtHand };
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  } finally {
    stopGuarding();
  }
}

async function searchHere(board: Board, options: SearchOptions): Promise<Outcome> {
  const began = performance.now();
  const [solver, { loadStrategy }, { openTableStore }] = await Promise.all([
    import("@slidewise/solver/solve"),
    import("@slidewise/cli-common/load-strategy"),
    import("../tables/store.ts"),
  ]);
  const strategy = await loadStrategy(options.strategy);
  const timeLimit = Math.max(0, (options.timeLimit ?? Infinity) - (performance.now() - began) / 1000);
  const { helpers, signal, cacheFolder } = options;
  const tables = cacheFolder === undefined ? undefined : openTableStore(cacheFolder);
  const pool = helpers && poolOver(helpers.ports, () => options.strategy);
  const result = await solver.search(requestOf(board, { ...options, timeLimit }), {
    ...options,
    strategy,
    pool,
    tables,
  });
  return { ...(helpers?.account(result) ?? result), ended: signal?.aborted ? "interrupted" : "finished" };
}
