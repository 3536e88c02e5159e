import { EXIT, interruption, UsageError, warn } from "@slidewise/cli-common/errors";
import { isStdin } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { formatMoves } from "@slidewise/core";
import { listOptima, UnfinishedError } from "@slidewise/solver/optima";
import { requestOf } from "@slidewise/solver/request";
import { secondsToSearch } from "./deadline.ts";
import { resourcesHere } from "./here.ts";
import { type SolveFlags, timeLimitOf } from "./plan.ts";
import { readPuzzle } from "./puzzle.ts";

/** Prints each shortest solution as it is found, and then their number. */
export async function solveAll(file: string | undefined, flags: SolveFlags): Promise<void> {
  const { format, seed } = flags;
  if (format !== "notation" && format !== "blank" && format !== "labels") {
    throw new UsageError(`--all prints a solution a line, so --format is notation, blank or labels, not ${format}`);
  }
  const readyAt = performance.now();
  const { board, initial } = await readPuzzle(file, flags);
  const { pool, tables, memoryBytes } = resourcesHere(board, flags);
  const readsStdin = isStdin(file) && flags.scramble === undefined;
  const timeLimit = secondsToSearch(timeLimitOf(flags), readyAt, readsStdin, pool.size - 1);
  const resources = { signal: interruption(), pool, tables };
  let [count, length] = [0, 0];
  try {
    for await (const moves of listOptima(requestOf(board, { timeLimit, memoryBytes, initial, seed }), resources)) {
      print(formatMoves(board, moves, format));
      [count, length] = [count + 1, moves.length];
    }
  } catch (error) {
    if (!(error instanceof UnfinishedError)) throw error;
    warn(resources.signal.aborted ? error.message : `${error.message}. A longer --time-limit may help`);
    process.exit(resources.signal.reason ?? EXIT.unfinished);
  }
  console.error(
    `${count} shortest ${count === 1 ? "solution" : "solutions"} of ${length} ${length === 1 ? "move" : "moves"}`,
  );
  process.exit(0);
}
