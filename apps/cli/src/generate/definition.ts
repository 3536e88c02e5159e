import * as values from "@slidewise/cli-common/option-values";
import { withBoardOptions, withRuleOptions } from "@slidewise/cli-common/options";
import { type Command, Option } from "commander";

export function defineGenerate(program: Command): void {
  withRuleOptions(withBoardOptions(program.command("generate")))
    .description("print the board of a seed, or write those of many")
    .argument("<seeds>", "a seed, or with --out a range like 1-50", values.seedList)
    .addOption(
      new Option("--distance <moves>", "the length of the shortest solution (default board: 4x4, distinct)")
        .argParser(values.wholeNumber(1, 10_000))
        .conflicts("scramble"),
    )
    .option("--out <folder>", "write a file for each seed")
    .action(async (seeds, flags) => (await import("./command.ts")).generateCommand(seeds, flags));
}
