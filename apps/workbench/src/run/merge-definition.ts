import { type Command, Option } from "commander";
import { withTableOptions } from "./options.ts";

export function defineMerge(program: Command): void {
  withTableOptions(program.command("merge"))
    .description("join runs or shards, and print their tables")
    .argument("<runs...>", "files saved by bench")
    .option("--out <run>", "save the joined run")
    .addOption(new Option("--keep <which>", "of two attempts at one case (default: refuse)").choices(["both", "first"]))
    .action(async (runs, flags) => (await import("./merge-command.ts")).mergeCommand(runs, flags));
}
