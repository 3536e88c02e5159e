import { EXIT, exitCodeOf, fail, UsageError, warn } from "@slidewise/cli-common/errors";
import { placeOf, readBoards } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import type { ListedBoard } from "@slidewise/core";
import type { Thread } from "@slidewise/solver/node";
import type { Outcome } from "@slidewise/solver/watch";
import { formatOutcome, verboseReport, warningsOf } from "./output.ts";
import { chooseStrategy, interruption, type SolveFlags, timeLimitOf } from "./plan.ts";
import { resourcesFor } from "./resources.ts";
import { search } from "./search.ts";
import { searchThread, startThread } from "./search-thread.ts";
import { Tally } from "./tally.ts";
import { tidy } from "./tidy.ts";

/** Boards are solved side by side only while each still has this much memory. */
const LANE_BYTES = 256 * 2 ** 20;

/** Solves a list, a board to a thread, and prints the answers in the list's order as they come. */
export async function solveEach(file: string | undefined, flags: SolveFlags): Promise<void> {
  const { seed, work } = flags;
  const { name, argument: strategy } = await chooseStrategy(flags);
  const { threads, memoryBytes, alarmBytes } = resourcesFor(work === undefined ? flags.threads : 1, flags.memoryLimit);
  const lanes = Math.max(1, Math.min(searchThread() ? threads : 1, Math.floor(memoryBytes / LANE_BYTES)));
  const signal = interruption();
  const options = {
    strategy,
    seed,
    work,
    signal,
    alarmBytes,
    timeLimit: timeLimitOf(flags),
    memoryBytes: Math.floor(memoryBytes / lanes),
  };
  const workers: (Thread | undefined)[] = [searchThread()];
  const tally = new Tally();

  async function solve(listed: ListedBoard, lane: number): Promise<Outcome | Error> {
    if (listed.error) return listed.error;
    if (!workers[lane]?.isAlive) workers[lane] = startThread();
    await workers[lane]?.ready;
    return search(workers[lane], listed.board, options).catch((error: unknown) => {
      if (error instanceof UsageError) return new UsageError(`${placeOf(file, listed)}: ${error.message}`);
      throw error;
    });
  }

  function report(listed: ListedBoard, outcome: Outcome | Error): void {
    if (outcome instanceof Error || listed.error) {
      warn((outcome as Error).message);
      tally.bad++;
      if (process.exitCode !== EXIT.badInput) process.exitCode = exitCodeOf(outcome);
      return;
    }
    for (const warning of [...listed.notes, ...warningsOf(outcome, name)]) warn(`${placeOf(file, listed)}: ${warning}`);
    if (flags.verbose) console.error(`${placeOf(file, listed)}\n${verboseReport(outcome)}`);
    print(formatOutcome(listed.board, outcome, flags.format, listed));
    tally.add(outcome, listed.reference);
  }

  let reported = Promise.resolve();
  const finish = async (): Promise<void> => {
    await reported;
    console.error(tally.toString());
    process.exit(signal.reason ?? process.exitCode);
  };
  signal.addEventListener("abort", finish);
  const turns: Promise<void>[] = [];
  let lane = 0;
  for await (const listed of readBoards(file, flags)) {
    await turns[lane];
    if (signal.aborted) return;
    tidy();
    reported = Promise.all([solve(listed, lane), reported])
      .then(([outcome]) => report(listed, outcome))
      .catch(fail);
    turns[lane] = reported;
    lane = (lane + 1) % lanes;
  }
  await finish();
}
