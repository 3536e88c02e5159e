import type { Context, Solution } from "@slidewise/core";
import type { Puzzle } from "../puzzle.ts";
import type { Steps } from "../steps.ts";
import { within } from "../within.ts";
import { MAX_PATTERN_CELLS } from "./cell-sets.ts";
import type { Abstraction } from "./graph.ts";
import { buildTables, type Lookup, planTables } from "./plan.ts";
import { fromCache, isCached, trimCache } from "./table-cache.ts";

export interface TableGrowth {
  readonly abstraction: Abstraction;
  /** The largest tables to try, in distinct tiles. Each size costs about ten times the one before. */
  readonly largest: number;
  /** The search that needs no tables. */
  readonly start: () => Steps<Solution | undefined>;
  /** What that search holds by now, if it is much. */
  readonly startBytes?: () => number;
  /** How many labels the search with tables can do without, if they have too many tiles for a table. */
  readonly spareLabels: number;
  readonly search: (views: Lookup[][]) => Steps<Solution>;
}

const SMALLEST = 4;
const WORK_PER_MS = 10_000;
/** Before it builds tables, a search gets this part of their cost to do without them. */
const PATIENCE = 0.3;
/** Tables may take this part of the time left, and of the memory. */
const TIME_SHARE = 0.6;
const MEMORY_SHARE = 0.9;
const PLANNING_WORK = 50_000;
const PLAN_BYTES = 2 ** 16;

/**
 * Searches with ever larger tables, so that an easy board pays for small ones only. Each search goes on from the bound
 * that the last one reached, and the largest tables that time and memory allow get all that is left.
 */
export function* growTables(puzzle: Puzzle, growth: TableGrowth, context: Context): Steps<Solution | undefined> {
  const { abstraction } = growth;
  const { budget, memoryBytes } = context;
  const cells = puzzle.goal.length;
  const isFree = (key: string): boolean => budget.isClock === true && isCached(key);
  let search = growth.start();
  let held = 0;

  for (let size = SMALLEST; size <= growth.largest && size < cells - 1 && cells <= MAX_PATTERN_CELLS; size++) {
    const key = `${abstraction.name} plan ${size} ${puzzle.width} ${puzzle.goal}`;
    const early = yield* within(isFree(key) ? 0 : PLANNING_WORK, search);
    if (early) return early;
    const plan = yield* fromCache(key, PLAN_BYTES, function* () {
      yield PLANNING_WORK;
      return planTables(puzzle, abstraction, size);
    });
    const tabled = plan.views[0].flatMap(({ labels }) => labels);
    if (tabled.length === 0 || Math.max(...puzzle.goal) - new Set(tabled).size > growth.spareLabels) continue;

    // While a table is filled, two layers take as much again. What was dropped may not be collected yet.
    const sizes = plan.parts.map(({ bytes }) => bytes);
    const bytes = sizes.reduce((sum, part) => sum + part, 2 * Math.max(...sizes));
    const work = plan.parts.reduce((sum, part) => sum + (isFree(part.key) ? 0 : part.work), 0);
    const spareBytes = (): number => MEMORY_SHARE * memoryBytes - (growth.startBytes?.() ?? 0) - held - bytes;
    const isAffordable = (share: number): boolean =>
      spareBytes() >= 0 && work <= share * budget.remainingMs() * WORK_PER_MS;
    if (!isAffordable(TIME_SHARE)) break;
    const found = yield* within(PATIENCE * work, search);
    if (found) return found;
    if (!isAffordable(1)) break;

    trimCache(spareBytes() + held / 2, new Set(plan.parts.map((part) => part.key)));
    search = growth.search(yield* buildTables(plan, abstraction));
    held += bytes;
  }
  return yield* search;
}
