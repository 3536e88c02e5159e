import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT } from "./errors.ts";
import * as values from "./option-values.ts";
import { solveCommand } from "./solve/command.ts";

/** The command table. Only `solve` races a clock, so every other command's code is loaded when it is called. */
export function createProgram(): Command {
  const program = new Command("slidewise")
    .description("Solves sliding puzzles in few moves, where one move slides any number of tiles.")
    .version(manifest.version)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.badInput));

  program
    .command("solve")
    .description("solve a board and print the answer")
    .argument("[file]", "the board (default: standard input)")
    .option(
      "--time-limit <seconds>",
      "wall time of the whole command (default: 4, or none with --work)",
      values.seconds,
    )
    .addOption(
      new Option("--strategy <name>", "the strategy to run").choices(values.STRATEGY_NAMES).default("portfolio"),
    )
    .option("--threads <n>", "search threads (default: the machine's cores)", values.wholeNumber(1))
    .option("--seed <n>", "seed of the search", values.wholeNumber(0), 1)
    .option("--work <n>", "a budget in work, on one thread, for runs that repeat exactly", values.wholeNumber(0))
    .addOption(
      new Option("--format <name>", "how to write the answer")
        .choices(["contest", "notation", "json"])
        .default("contest"),
    )
    .option("--verbose", "report each strategy's moves and time on stderr")
    .action(solveCommand);

  return program;
}
