import { type Board, type Context, metricOf, type TableStore } from "@slidewise/core";
import { Workspace } from "../kernel/workspace.ts";
import { puzzleOf } from "../puzzle.ts";
import { parameters } from "../settings.ts";
import { lines } from "./lines.ts";
import { planTables, type TablePlan } from "./plan.ts";
import { regions } from "./regions.ts";
import { getTables, isUseful, levelsFor, scratchFor } from "./table-growth.ts";
import type { TableSpec } from "./table-spec.ts";

/** A table that takes under a tenth of a second is built when it is needed. */
const LEAST_WORK = 1e6;

export interface Built {
  /** The tables that the store now holds for the puzzle, unless it has failed. */
  readonly names: readonly string[];
  /** Whether larger ones would be built, given more memory. */
  readonly wantsMemory: boolean;
}

/**
 * Gives the store every table that `exact` may use for the board's size, goal and metric, within that memory. Those that
 * it has are checked. Yields how much is done, from 0 to 1. Throws if WebAssembly cannot run.
 */
export function* buildTables(
  board: Board,
  store: TableStore,
  resources: Pick<Context, "pool" | "memoryBytes">,
): Generator<number, Built, void> {
  const puzzle = puzzleOf(board);
  const abstraction = metricOf(board) === "tiles" ? regions : lines;
  const workspace = Workspace.open(resources);
  if (!workspace) throw new RangeError("tables need WebAssembly with SIMD, and room for its memory");
  // A table that the workspace has kept would not be offered to the store.
  workspace.cache.trim(0);
  const { room, threads } = workspace;
  const useful = levelsFor(puzzle, abstraction, parameters.tableTiles.default)
    .map((level) => planTables(puzzle, abstraction, level))
    .filter((plan) => isUseful(plan, abstraction));
  const fits = (plan: TablePlan): boolean => plan.bytes + scratchFor(plan, room, threads) <= room;
  const isWorthStoring = ({ table }: TableSpec): boolean => table.work >= LEAST_WORK;
  const plans = useful.filter((plan) => fits(plan) && plan.specs.some(isWorthStoring));
  const stored = plans.flatMap(({ specs }) => specs.filter(isWorthStoring));
  const works = new Map(stored.map(({ table }) => [table.key, table.work]));
  const filled = new Map([...works.keys()].map((name) => [name, Number(store.has(name))]));
  const sumOf = (partOf: (name: string) => number): number =>
    [...works].reduce((sum, [name, work]) => sum + work * partOf(name), 0);
  const onFill = ({ table }: TableSpec, part: number): void => void filled.set(table.key, part);
  try {
    for (const plan of plans) {
      for (const _ of getTables(workspace, plan, { store, isWorthStoring, onFill })) {
        yield sumOf((name) => filled.get(name) ?? 0) / sumOf(() => 1);
      }
    }
  } finally {
    workspace.close(0);
  }
  return { names: [...works.keys()], wantsMemory: !useful.every(fits) };
}
