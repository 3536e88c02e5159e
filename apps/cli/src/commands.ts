import { EXIT, fail } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { defineBench, defineCompare, defineMerge } from "@slidewise/workbench/commands";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { defineCheck } from "./check/definition.ts";
import { defineGenerate } from "./generate/definition.ts";
import { defineProve } from "./prove/definition.ts";
import { defineReview } from "./review/definition.ts";
import { defineSolve } from "./solve/definition.ts";
import { defineTables } from "./tables/definition.ts";
import { defineView } from "./view/definition.ts";

/** Only `solve` races a clock, so every other definition loads its command's code when it is called. */
const COMMANDS = [
  defineSolve,
  defineProve,
  defineTables,
  defineGenerate,
  defineCheck,
  defineReview,
  defineBench,
  defineMerge,
  defineCompare,
  defineView,
];

export function run(args: readonly string[]): void {
  createProgram().parseAsync(args, { from: "user" }).catch(fail);
}

function createProgram(): Command {
  const program = new Command("slidewise")
    .description("Solves sliding puzzles in few moves, counted in slides or in single tiles.")
    .version(manifest.version)
    .configureOutput({ writeOut: print })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.badInput));
  for (const define of COMMANDS) define(program);
  return program;
}
