import * as values from "@slidewise/cli-common/option-values";
import { withRuleOptions } from "@slidewise/cli-common/options";
import type { Command } from "commander";
import { withResourceOptions } from "../solve/definition.ts";
import { withCacheOption } from "./options.ts";

export function defineTables(program: Command): void {
  const tables = program.command("tables").description("build, list or remove the tables that proofs keep on disk");
  const build = tables
    .command("build")
    .description("build the tables for a size of board ahead, in both metrics unless one is given")
    .requiredOption("--size <HxW>", "the height and width, like 5x5", values.size);
  withCacheOption(withResourceOptions(withRuleOptions(build))).action(async (flags) =>
    (await import("./build.ts")).buildCommand(flags),
  );
  withCacheOption(tables.command("list"))
    .description("list the tables that are kept")
    .action(async (flags) => (await import("./list.ts")).listCommand(flags));
  withCacheOption(tables.command("clear"))
    .description("remove the tables that are kept, and no other file")
    .action(async (flags) => (await import("./list.ts")).clearCommand(flags));
}
