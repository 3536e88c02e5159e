import * as values from "@slidewise/cli-common/option-values";
import type { Command } from "commander";
import { withBoardAndAnswer } from "../check/definition.ts";
import { withResourceOptions } from "../solve/definition.ts";
import { withCacheOptions } from "../tables/options.ts";

export function defineReview(program: Command): void {
  const command = withBoardAndAnswer(program.command("review"))
    .description("show where an answer lost moves, and shorten it")
    .option("--json", "print the review as JSON, with a step for every move")
    .option("--time-limit <seconds>", "wall time of the whole command", values.seconds, 4);
  withCacheOptions(withResourceOptions(command)).action(async (board, answer, flags) =>
    (await import("./command.ts")).reviewCommand(board, answer ?? "-", flags),
  );
}
