import * as values from "@slidewise/cli-common/option-values";
import { withBlankOption, withRuleOptions, withSizeOption } from "@slidewise/cli-common/options";
import { type Command, Option } from "commander";
import { withAnswerOptions, withResourceOptions } from "../solve/definition.ts";
import { withCacheOptions } from "../tables/options.ts";

export function defineProve(program: Command): void {
  const command = withBlankOption(withSizeOption(withRuleOptions(program.command("prove"))))
    .description("find a shortest solution and prove it, however long that takes")
    .argument("[file...]", "the board (default: standard input), or with --merge the shards' state files")
    .option("--time-limit <seconds>", "wall time of the whole command (default: none)", values.seconds)
    .option("--state <file>", "save the progress there every few seconds, and go on from it")
    .option("--shard <i/n>", "prove only the i-th of n shares, into its own --state", values.shard)
    .addOption(
      new Option("--merge", "give the verdict of the shards' state files").conflicts([
        ...["state", "shard", "metric", "goal", "size", "blank"],
      ]),
    );
  withCacheOptions(withAnswerOptions(withResourceOptions(command))).action(async (files, flags) =>
    flags.merge
      ? (await import("./merge.ts")).mergeCommand(files, flags)
      : (await import("./command.ts")).proveCommand(files, flags),
  );
}
