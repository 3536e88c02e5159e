import { interruption, UsageError, warn } from "@slidewise/cli-common/errors";
import { isStdin } from "@slidewise/cli-common/input";
import { CONTEST_SIDE } from "@slidewise/core";
import { Helpers } from "@slidewise/solver/helpers";
import { cacheFolderOf } from "../tables/options.ts";
import { secondsToSearch } from "./deadline.ts";
import { printOutcome, verboseReport, warningsOf } from "./output.ts";
import { chooseStrategy, type SolveFlags, threadsWanted, timeLimitOf } from "./plan.ts";
import { readPuzzle } from "./puzzle.ts";
import { assertMemoryFor, resourcesFor } from "./resources.ts";
import { search } from "./search.ts";
import { isShort, searchThread, startThread } from "./search-thread.ts";
import { statusLine } from "./status-line.ts";

export async function solveCommand(file: string | undefined, flags: SolveFlags): Promise<void> {
  if (flags.each) return (await import("./each.ts")).solveEach(file, flags);
  if (flags.first ?? flags.every) throw new UsageError("--first and --every choose among the boards of --each");
  if (flags.all) return (await import("./all.ts")).solveAll(file, flags);
  const { seed, work } = flags;
  const limit = timeLimitOf(flags);

  // 1. The search thread loads its code while the board is read.
  const { name, argument: strategy, shares, module } = await chooseStrategy(flags);
  const readyAt = performance.now();
  const { board, initial } = await readPuzzle(file, flags);
  assertMemoryFor(board, flags.memoryLimit);

  // 2. From here on a signal prints the best answer so far.
  const signal = interruption();

  // 3. A short search needs no watching if its steps are known to be short too.
  const isTrusted = !module && Math.max(board.height, board.width) <= CONTEST_SIDE;
  const thread = isShort(limit) && isTrusted ? undefined : searchThread();

  // 4. Search until the deadline.
  const resources = resourcesFor(threadsWanted(flags, shares), flags.memoryLimit, board);
  const helpers = new Helpers(resources.threads - 1);
  if (thread) helpers.lendTo(thread);
  const workers = resources.threads - (thread ? 0 : 1);
  const timeLimit = secondsToSearch(limit, readyAt, isStdin(file) && flags.scramble === undefined, workers);
  const { onProgress, clear } = statusLine();
  const options = { ...resources, strategy, seed, work, initial, timeLimit, helpers, signal, onProgress };
  const searching = search(thread, board, { ...options, cacheFolder: cacheFolderOf(flags) }).finally(clear);
  helpers.start(startThread);
  const outcome = await searching;

  // 5. Print, and end every thread by ending the process.
  for (const warning of warningsOf(outcome, name)) warn(warning);
  if (flags.verbose) console.error(verboseReport(outcome));
  printOutcome(board, outcome, flags.format);
  process.exit(signal.reason ?? 0);
}
