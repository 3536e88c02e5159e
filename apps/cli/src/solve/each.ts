import { EXIT, exitCodeOf, fail, interruption, UsageError, warn } from "@slidewise/cli-common/errors";
import { placeOf, readBoards } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { BoardError, type ListedBoard } from "@slidewise/core";
import type { Outcome } from "@slidewise/solver/watch";
import { cacheFolderOf } from "../tables/options.ts";
import { printOutcome, verboseReport, warningsOf } from "./output.ts";
import { chooseStrategy, type SolveFlags, timeLimitOf } from "./plan.ts";
import { Searchers } from "./searchers.ts";
import { Tally } from "./tally.ts";
import { tidy } from "./tidy.ts";

/** Solves a list, a board to a thread, and prints the answers in the list's order as they come. */
export async function solveEach(file: string | undefined, flags: SolveFlags): Promise<void> {
  const { seed, work } = flags;
  const chosen = await chooseStrategy(flags);
  const { name, argument: strategy } = chosen;
  const signal = interruption();
  const options = { strategy, seed, work, signal, timeLimit: timeLimitOf(flags), cacheFolder: cacheFolderOf(flags) };
  let searchers: Searchers | undefined;
  const tally = new Tally();

  async function solve(listed: ListedBoard, place: number): Promise<Outcome | Error> {
    if (listed.error) return listed.error;
    searchers ??= new Searchers(listed.board, flags, chosen);
    return searchers.search(place, listed.board, options).catch((error: unknown) => {
      if (error instanceof UsageError) return new UsageError(`${placeOf(file, listed)}: ${error.message}`);
      throw error;
    });
  }

  function report(listed: ListedBoard, outcome: Outcome | Error): void {
    if (outcome instanceof Error || listed.error) {
      warn((outcome as Error).message);
      print(formatRefusal(listed, outcome as Error, flags.format));
      tally.bad++;
      if (process.exitCode !== EXIT.badInput) process.exitCode = exitCodeOf(outcome);
      return;
    }
    for (const warning of [...listed.notes, ...warningsOf(outcome, name)]) warn(`${placeOf(file, listed)}: ${warning}`);
    if (flags.verbose) console.error(`${placeOf(file, listed)}\n${verboseReport(outcome)}`);
    printOutcome(listed.board, outcome, flags.format, listed);
    tally.add(outcome, listed);
  }

  let reported = Promise.resolve();
  const finish = async (): Promise<void> => {
    await reported;
    console.error(tally.toString());
    process.exit(signal.reason ?? process.exitCode);
  };
  signal.addEventListener("abort", finish);
  const turns: Promise<void>[] = [];
  let place = 0;
  for await (const listed of readBoards(file, flags)) {
    await turns[place];
    if (signal.aborted) return;
    tidy();
    reported = Promise.all([solve(listed, place), reported])
      .then(([outcome]) => report(listed, outcome))
      .catch(fail);
    turns[place] = reported;
    place = (place + 1) % (searchers?.count ?? 1);
  }
  await finish();
}

/** What stands in the place of a bad board's answer, so that the later ones still line up with their boards. */
function formatRefusal({ index, line }: ListedBoard, error: Error, format: SolveFlags["format"]): string {
  const code = error instanceof BoardError ? error.code : "unsupported";
  if (format === "json")
    return `${JSON.stringify({ version: 1, index, line, error: { code, message: error.message } })}\n`;
  return code === "unsolvable" ? "unsolvable\n" : "invalid\n";
}
