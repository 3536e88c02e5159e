import * as values from "@slidewise/cli-common/option-values";
import { withBoardOptions, withListOptions, withRuleOptions } from "@slidewise/cli-common/options";
import type { Command } from "commander";
import { withTableOptions } from "../run/options.ts";

export function defineBench(program: Command): void {
  withTableOptions(withListOptions(withRuleOptions(withBoardOptions(program.command("bench")))))
    .description("run strategies or other solvers over many boards")
    .argument("[files...]", "boards, lists of boards, or folders of them")
    .option("--seeds <range>", "generated boards, like 1-500 (default: 1-50, if there are no files)", values.seedList)
    .option(
      "--strategy <names>",
      "strategies or their files, all, or a sweep like beam:width=100,500 (default: portfolio)",
      values.gather,
    )
    .option("--command <command>", "an outside solver, run by the shell; may be repeated", values.gather)
    .option("--baseline <commit>", "also run an earlier commit, or the checkout in a folder, and compare")
    .option("--time-limit <seconds>", "wall time of each case (default: 4, or none with --work)", values.seconds)
    .option("--memory-limit <MiB>", "peak memory of each case", values.wholeNumber(1), 1024)
    .option("--work <n>", "each strategy's budget in work", values.wholeNumber(0))
    .option("--threads <n>", "threads of each case", values.wholeNumber(1), 1)
    .option("--jobs <n>", "cases at a time (default: cores / threads)", values.wholeNumber(1))
    .option("--seed <n>", "seed of each search", values.wholeNumber(0), 1)
    .option("--cache <folder>", "where tables are kept (default: as for solve, or nowhere with --baseline)")
    .option("--no-cache", "let each case build its own tables")
    .option("--shard <i/n>", "run only the i-th of n parts of the boards", values.shard)
    .option("--out <run>", "the file to save to, or to resume (default: a new one in runs/)")
    .option("--allow-other-code", "resume even if a solver's code has changed")
    .action(async (files, flags) => (await import("./command.ts")).benchCommand(files, flags));

  program.command("bench-judge", { hidden: true }).action(async () => (await import("./judge.ts")).serveJudge());
}
