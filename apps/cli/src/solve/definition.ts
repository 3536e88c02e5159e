import * as values from "@slidewise/cli-common/option-values";
import { withListOptions, withRuleOptions, withSizeOption } from "@slidewise/cli-common/options";
import { LEAST_MEMORY_MIB } from "@slidewise/cli-common/solve-contract";
import { ANSWER_FORMATS } from "@slidewise/core";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { type Command, Option } from "commander";
import { withCacheOptions } from "../tables/options.ts";
import { solveCommand } from "./command.ts";

export function defineSolve(program: Command): void {
  const command = withListOptions(withSizeOption(withRuleOptions(program.command("solve"))))
    .description("solve a board and print the answer")
    .argument("[file]", "the board (default: standard input)")
    .option("--each", "solve every board of a list, each within the time limit")
    .addOption(
      new Option("--all", "print every shortest solution, each on a line")
        .conflicts(["each", "strategy", "work", "verbose"])
        .implies({ format: "notation" }),
    )
    .addOption(new Option("--initial <answer>", "an answer to improve on: its file, or the moves").conflicts("each"))
    .addOption(
      new Option("--initial-format <name>", "how that answer is written (default: as it looks)").choices(
        ANSWER_FORMATS,
      ),
    )
    .addOption(new Option("--scramble <moves>", "solve the goal after these moves, like R2D2").conflicts("each"))
    .option(
      "--time-limit <seconds>",
      "wall time of the whole command (default: 4, or none with --work)",
      values.seconds,
    )
    .option("--strategy <name>", `${STRATEGY_NAMES.join(", ")} or a file, and any :name=value`, STRATEGY_NAMES[0]);
  withCacheOptions(withAnswerOptions(withResourceOptions(command))).action(solveCommand);
}

export function withResourceOptions(command: Command): Command {
  return command
    .option("--memory-limit <MiB>", "peak memory of the whole process", values.wholeNumber(LEAST_MEMORY_MIB), 1024)
    .option("--threads <n>", "search threads (default: the cores that may be used)", values.wholeNumber(1));
}

export function withAnswerOptions(command: Command): Command {
  return command
    .option("--seed <n>", "seed of the search", values.wholeNumber(0), 1)
    .option("--work <n>", "a budget in work, on one thread, for runs that repeat exactly", values.wholeNumber(0))
    .addOption(
      new Option("--format <name>", "how to write the answer")
        .choices([...ANSWER_FORMATS, "steps", "json"])
        .default("contest"),
    )
    .option("--verbose", "report each strategy's moves and time on stderr");
}
