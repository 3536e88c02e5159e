import * as values from "@slidewise/cli-common/option-values";
import { withBlankOption, withRuleOptions, withSizeOption } from "@slidewise/cli-common/options";
import type { Command } from "commander";

export function defineView(program: Command): void {
  withBlankOption(withSizeOption(withRuleOptions(program.command("view"))))
    .description("open the visualiser on a board and its answer, or on a run")
    .argument("[file]", "a board, or a run saved by bench")
    .argument("[answer]", "the board's answer")
    .option("--port <n>", "the port on 127.0.0.1 (default: a free one)", values.wholeNumber(0, 65_535))
    .option("--no-open", "print the address without starting a browser")
    .action(async (file, answer, flags) => (await import("./command.ts")).viewCommand(file, answer, flags));
}
