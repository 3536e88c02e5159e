import * as values from "@slidewise/cli-common/option-values";
import type { Command } from "commander";
import { withTableOptions } from "../run/options.ts";

export function defineCompare(program: Command): void {
  withTableOptions(program.command("compare"))
    .description("tell whether the second run is better than the first, or rank many")
    .argument("<runs...>", "the runs before and after, or any number to rank")
    .option("--solver <name>", "take only this solver; may be repeated", values.gather)
    .option("--first <solver>", "which solver of the first run")
    .option("--second <solver>", "which solver of the second run")
    .option("--html <file>", "write a report with heat maps and plots")
    .action(async (runs, flags) => (await import("./command.ts")).compareCommand(runs, flags));
}
