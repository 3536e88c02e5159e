import { type Command, Option } from "commander";

/** How `bench`, `merge` and `compare` print. */
export interface TableFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  /** With `csv`, a row for each solver in place of each board. */
  readonly totals?: boolean;
  readonly perBoard?: boolean;
}

export function withTableOptions(command: Command): Command {
  return command
    .option("--per-board", "also print a row for each board")
    .addOption(new Option("--csv", "print only the boards' rows, as CSV").conflicts("json"))
    .addOption(
      new Option("--totals", "print CSV with a row for each solver")
        .implies({ csv: true })
        .conflicts(["json", "perBoard"]),
    )
    .option("--json", "print the tables as JSON");
}
