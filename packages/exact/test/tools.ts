import { boardOf, layersFrom } from "@slidewise/conformance/tools";
import { type Board, type Metric, type Pool, type TableStore, withRules } from "@slidewise/core";
import { Workspace } from "../src/kernel/workspace.ts";
import { lines } from "../src/patterns/lines.ts";
import { planTables } from "../src/patterns/plan.ts";
import { regions } from "../src/patterns/regions.ts";
import { getTables } from "../src/patterns/table-growth.ts";
import { puzzleOf } from "../src/puzzle.ts";
import { searchRounds } from "../src/rounds/rounds.ts";
import type { Progress, Steps } from "../src/steps.ts";

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The boards at each distance from a goal, by a plain breadth-first search. */
export function layersTo(rows: string, metric: Metric): Board[][] {
  const goal = boardOf(rows);
  return [...layersFrom(withRules(goal, { goal: goal.tiles, metric }))];
}

interface Setting {
  readonly pool?: Pool;
  readonly store?: TableStore;
  readonly partitions?: number;
  /** Bytes to leave untouched before the tables. */
  readonly after?: number;
}

/** Tables of one size for the board's goal, and the kernel's search with them. */
export function tablesFor(board: Board, size: number, { pool, store, partitions = 2, after = 0 }: Setting = {}) {
  const metric = board.metric ?? "slides";
  const workspace = Workspace.open({ pool, memoryBytes: after + 2 ** 26 }) as Workspace;
  workspace.cache.trim(0);
  finish(workspace.cache.get({ key: "gap", bytes: after, work: 0 }, function* () {}));
  const plan = planTables(puzzleOf(board), metric === "tiles" ? regions : lines, { size, partitions });
  const tables = finish(getTables(workspace, plan, { store, isWorthStoring: () => true }));
  const search = (start: Board, progress: Progress) =>
    searchRounds(workspace, puzzleOf(start), metric, plan, tables, progress);
  return { workspace, plan, tables, search };
}

export function storeInMemory(): TableStore & { readonly files: Map<string, Uint8Array>; readonly written: string[] } {
  const files = new Map<string, Uint8Array>();
  const written: string[] = [];
  return {
    files,
    written,
    has: (name) => files.has(name),
    read(name, into) {
      const file = files.get(name);
      if (file?.length === into.length) into.set(file);
      return file?.length === into.length;
    },
    write(name, bytes) {
      files.set(name, bytes.slice());
      written.push(name);
    },
  };
}
