import { withBlankOption, withRuleOptions, withSizeOption } from "@slidewise/cli-common/options";
import { ANSWER_FORMATS } from "@slidewise/core";
import { type Command, Option } from "commander";

export function defineCheck(program: Command): void {
  withBoardAndAnswer(program.command("check"))
    .description("replay an answer and print its score")
    .action(async (board, answer, flags) => (await import("./command.ts")).checkCommand(board, answer, flags));
}

export function withBoardAndAnswer(command: Command): Command {
  return withBlankOption(withSizeOption(withRuleOptions(command)))
    .argument("<board>", "the board's file, or - for standard input")
    .argument("[answer]", "the answer's file, or the moves themselves (default: standard input)")
    .addOption(
      new Option("--format <name>", "how the answer is written (default: as it looks)").choices([
        ...ANSWER_FORMATS,
        "json",
      ]),
    );
}
