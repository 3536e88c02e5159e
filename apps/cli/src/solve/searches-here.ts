import type { Board, Pool, TableStore } from "@slidewise/core";
import { cacheFolderOf } from "../tables/options.ts";
import { openTableStore } from "../tables/store.ts";
import { printAt } from "./deadline.ts";
import { interruption, type SolveFlags } from "./plan.ts";
import { poolHere } from "./pool-here.ts";
import { leadMs } from "./start-up.ts";

export type HereFlags = Pick<SolveFlags, "threads" | "memoryLimit" | "timeLimit" | "cache">;

export interface SearchesHere {
  readonly limits: { readonly timeLimit: number; readonly memoryBytes: number };
  readonly resources: { readonly signal: AbortSignal; readonly pool: Pool; readonly tables?: TableStore };
}

/** What a run of searches on this thread may use, now that the input has been read. It began to be at `readyAt`. */
export function searchesHere(board: Board, flags: HereFlags, readyAt: number, readsStdin: boolean): SearchesHere {
  const boardAt = performance.now();
  const { pool, memoryBytes } = poolHere(flags, board);
  const folder = cacheFolderOf(flags);
  const startUp = {
    leadMs: leadMs(),
    readyAt,
    boardAt,
    typed: readsStdin && process.stdin.isTTY,
    workers: pool.size - 1,
  };
  const timeLimit = Math.max(0, printAt(1000 * (flags.timeLimit ?? 4), startUp) - performance.now()) / 1000;
  return {
    limits: { timeLimit, memoryBytes },
    resources: { signal: interruption(), pool, tables: folder === undefined ? undefined : openTableStore(folder) },
  };
}
