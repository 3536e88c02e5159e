import type { Board, Pool } from "@slidewise/core";
import { Helpers, poolOver } from "@slidewise/solver/helpers";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { type SolveFlags, threadsWanted } from "./plan.ts";
import { assertMemoryFor, resourcesFor } from "./resources.ts";
import { startThread } from "./search-thread.ts";

/** For a command that searches on this thread: starts its helpers, and shares out the memory limit. */
export function poolHere(
  flags: Pick<SolveFlags, "threads" | "work" | "memoryLimit">,
  board: Board,
): { readonly pool: Pool; readonly helpers: Helpers; readonly memoryBytes: number } {
  assertMemoryFor(board, flags.memoryLimit);
  const { threads, memoryBytes } = resourcesFor(threadsWanted(flags, true), flags.memoryLimit, board);
  const helpers = new Helpers(threads - 1);
  helpers.start(startThread);
  return { pool: poolOver(helpers.ports, () => STRATEGY_NAMES[0]), helpers, memoryBytes };
}
