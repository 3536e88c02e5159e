import type { Board, Pool, TableStore } from "@slidewise/core";
import { Helpers, poolOver } from "@slidewise/solver/helpers";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { cacheFolderOf } from "../tables/options.ts";
import { openTableStore } from "../tables/store.ts";
import { type SolveFlags, threadsWanted } from "./plan.ts";
import { assertMemoryFor, resourcesFor } from "./resources.ts";
import { startThread } from "./search-thread.ts";

export type HereFlags = Pick<SolveFlags, "threads" | "work" | "memoryLimit" | "cache">;

/** For a command that searches on this thread: starts its helpers, opens its tables and shares out the memory limit. */
export function resourcesHere(
  board: Board,
  flags: HereFlags,
): { readonly pool: Pool; readonly helpers: Helpers; readonly tables?: TableStore; readonly memoryBytes: number } {
  assertMemoryFor(board, flags.memoryLimit);
  const { threads, memoryBytes } = resourcesFor(threadsWanted(flags, true), flags.memoryLimit, board);
  const helpers = new Helpers(threads - 1);
  helpers.start(startThread);
  const folder = cacheFolderOf(flags);
  const tables = folder === undefined ? undefined : openTableStore(folder);
  return { pool: poolOver(helpers.ports, () => STRATEGY_NAMES[0]), helpers, tables, memoryBytes };
}
