import type { Context, Solution } from "@slidewise/core";
import { FILLER_BYTES, MAX_CELLS } from "../kernel/layout.ts";
import { roomIn, Workspace } from "../kernel/workspace.ts";
import type { Puzzle } from "../puzzle.ts";
import { bucketBitsFor, searcherBytes, searchRounds } from "../rounds/rounds.ts";
import type { Tables } from "../rounds/views.ts";
import type { Settings } from "../settings.ts";
import { HEARTBEAT_WORK, type Progress, type Steps } from "../steps.ts";
import { within } from "../within.ts";
import type { Abstraction } from "./abstraction.ts";
import { type Level, planTables, type TablePlan } from "./plan.ts";
import { PatternTable, type Source } from "./table.ts";

/** The search that needs no tables. */
export interface Opening {
  readonly steps: Steps<Solution | undefined>;
  /** What it holds by now, if that is much. */
  readonly bytes?: () => number;
}

const SMALLEST = 4;
const WORK_PER_MS = 10_000;
/** Before it gets larger tables, a search has this part of their cost to do without them. */
const PATIENCE = 0.3;
/** More partitions of one size gain far less than a larger size does. */
const PARTITIONS_PATIENCE = 4;
/** Tables may take this part of the time left. */
const TIME_SHARE = 0.6;
const PLANNING_WORK = 50_000;
/** Reading a table from a store, and checking it. */
const BYTES_PER_WORK = 100;
/** Smaller tables are passed over for larger ones that are at hand, if those cost no more than this many times as much. */
const WORTH_SKIPPING = 2;
/** A table that takes half a second to build is stored. */
const STORED_WORK = 5e6;
const MOST_PLANS = 64;

interface Planned {
  readonly plan: TablePlan;
  /** The work that earlier boards have done without these tables. */
  forgone: number;
}

const plans = /* @__PURE__ */ new Map<string, Planned>();

/** The levels that may serve the puzzle, weakest first. Each size costs about ten times the one before. */
export function levelsFor({ height, width, goal }: Puzzle, { additive }: Abstraction, largest: number): Level[] {
  const isOpen = goal.length > 20 && Math.min(height, width) > 3;
  // In slides, with that much room a few tiles get home quickly, and the traffic over borders is the better bound.
  const most = (isOpen && !additive) || goal.length > MAX_CELLS ? 0 : Math.min(largest, goal.length - 2);
  return Array.from({ length: most - SMALLEST + 1 }, (_, index) => SMALLEST + index).flatMap((size) =>
    (isOpen && size >= 6 ? [2, 4] : [2]).map((partitions) => ({ size, partitions })),
  );
}

/** In slides a label that is in no table has no bound at all, so only one can be spared. */
export function isUseful(plan: TablePlan, { additive }: Abstraction): boolean {
  return plan.specs.length > 0 && (additive || plan.looseLabels <= 1);
}

/** What building the tables or searching with them takes besides the tables. */
export function scratchFor(plan: TablePlan, room: number, threads: number): number {
  const filling = threads * FILLER_BYTES + Math.max(...plan.specs.map(({ scratchBytes }) => scratchBytes));
  return Math.max(filling, threads * searcherBytes(bucketBitsFor(room, threads)));
}

export function* getTables(workspace: Workspace, plan: TablePlan, source: Source): Steps<Tables> {
  workspace.cache.makeRoom(plan.parts, scratchFor(plan, workspace.room, workspace.threads), workspace.room);
  const tables = new Map<string, PatternTable>();
  for (const spec of plan.specs) tables.set(spec.table.key, yield* PatternTable.get(workspace, spec, source));
  return tables;
}

/**
 * Searches with ever larger tables, so that an easy board pays for small ones only. Each search goes on from where the
 * last one stopped, and the largest tables that time and memory allow get all that is left.
 */
export function* growTables(
  puzzle: Puzzle,
  abstraction: Abstraction,
  opening: Opening,
  settings: Settings,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const { budget, memoryBytes, tables: store } = context;
  // A run that counts work must repeat, so it pays for every table as if it built it.
  const isClock = budget.isClock === true;
  const keptBytes = settings.keep * memoryBytes;
  const levels = levelsFor(puzzle, abstraction, settings.tableTiles);
  const keyOf = ({ size, partitions }: Level): string =>
    `${abstraction.metric} ${size} ${partitions} ${puzzle.width} ${puzzle.goal}`;
  const isPlanned = (level: Level): boolean => isClock && plans.has(keyOf(level));
  let search = opening.steps;
  let workspace: Workspace | undefined;

  function plannedOf(level: Level): Planned {
    const planned = plans.get(keyOf(level)) ?? { plan: planTables(puzzle, abstraction, level), forgone: 0 };
    plans.set(keyOf(level), planned);
    if (plans.size > MOST_PLANS) plans.delete(plans.keys().next().value as string);
    return planned;
  }

  function fits(plan: TablePlan): boolean {
    const room = workspace?.room ?? roomIn(memoryBytes);
    return plan.bytes + scratchFor(plan, room, context.pool?.size ?? 1) + (opening.bytes?.() ?? 0) <= room;
  }

  function costOf({ parts }: TablePlan, { cache, threads }: Workspace): number {
    return parts.reduce((sum, part) => {
      if (isClock && cache.has(part)) return sum;
      if (!isClock || !part.isTable) return sum + part.work;
      return sum + (store?.has(part.key) ? part.bytes / BYTES_PER_WORK : part.work / threads);
    }, 0);
  }

  /** Passes over levels for a later one whose tables are at hand. Planning takes time, so a cheap level does not look far. */
  function skipAhead(next: Level, workspace: Workspace): Level {
    let chosen = next;
    for (const later of [...levels]) {
      const cost = costOf(plannedOf(chosen).plan, workspace);
      if (!isPlanned(later) && !(store && cost > 5 * PLANNING_WORK)) break;
      const { plan } = plannedOf(later);
      if (!isUseful(plan, abstraction) || !fits(plan) || costOf(plan, workspace) > WORTH_SKIPPING * cost) continue;
      chosen = later;
      levels.splice(0, levels.indexOf(later) + 1);
    }
    return chosen;
  }

  try {
    for (let level = levels.shift(); level !== undefined; level = levels.shift()) {
      if (!isPlanned(level)) {
        const early = yield* within(PLANNING_WORK, search);
        if (early) return early;
        yield PLANNING_WORK;
      }
      if (!isUseful(plannedOf(level).plan, abstraction)) continue;
      if (!fits(plannedOf(level).plan)) break;
      workspace ??= Workspace.open(context);
      if (!workspace) break;

      if (isClock) level = skipAhead(level, workspace);
      const planned = plannedOf(level);
      const cost = costOf(planned.plan, workspace);
      const { plan } = planned;
      const isAffordable = (share: number): boolean => fits(plan) && cost <= share * budget.remainingMs() * WORK_PER_MS;
      if (!isAffordable(TIME_SHARE)) break;
      // Tables that can be kept are also worth getting once a list of boards has spent their whole cost without them.
      const isShared = isClock && plan.bytes <= keptBytes;
      const alone = (level.partitions > 2 ? PARTITIONS_PATIENCE : PATIENCE) * cost;
      const patience = Math.min(alone, isShared ? Math.max(alone, cost) - planned.forgone : Infinity);
      const found = yield* within(patience, search, (work) => {
        if (isShared) planned.forgone += work;
      });
      if (found) return found;
      if (!isAffordable(1)) break;

      // The helpers must have left the last search before its memory is used again.
      search.return(undefined);
      workspace.assertSound();
      planned.forgone = 0;
      for (let left = isClock ? 0 : Math.ceil(cost); left > 0; left -= HEARTBEAT_WORK)
        yield Math.min(left, HEARTBEAT_WORK);
      const isWorthStoring: Source["isWorthStoring"] = ({ table }) => table.work >= STORED_WORK;
      const tables = yield* getTables(workspace, plan, { store, isWorthStoring });
      search = searchRounds(workspace, puzzle, abstraction.metric, plan, tables, progress);
    }
    return yield* search;
  } finally {
    search.return(undefined);
    workspace?.close(keptBytes);
  }
}
