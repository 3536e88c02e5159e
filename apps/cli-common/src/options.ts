// The options that several commands share.
import { GOAL_CHOICES, METRICS } from "@slidewise/core";
import { type Command, Option } from "commander";
import * as values from "./option-values.ts";

export function withRuleOptions(command: Command): Command {
  return command
    .addOption(new Option("--metric <name>", "what one move is (default: slides)").choices(METRICS))
    .option(
      "--goal <goal>",
      `${GOAL_CHOICES}, a board with ? for any tile, its file, or next (default: sorted)`,
      values.goal,
    );
}

export function withSizeOption(command: Command): Command {
  return command.option("--size <HxW>", "the height and width, like 4x6", values.size);
}

export function withBlankOption(command: Command): Command {
  return command.option("--blank <cell>", "the cell that is the blank, like 24", values.blank);
}

/** For commands that read lists of boards. */
export function withListOptions(command: Command): Command {
  return withBlankOption(command)
    .option("--every <k>", "take only every k-th board, from the first", values.wholeNumber(1))
    .option("--first <n>", "stop after n boards", values.wholeNumber(1));
}

/** For commands that generate boards. */
export function withBoardOptions(command: Command): Command {
  return withSizeOption(command)
    .option("--alphabet <letters>", 'draw from this many letters (default: 26), or "distinct"', values.alphabet)
    .option("--scramble <moves>", "fix the number of random moves", values.wholeNumber(0, 100_000));
}
