import type { Context, Solution } from "@slidewise/core";
import { growTables, type TableGrowth } from "../patterns/table-growth.ts";
import { countArrangements, type Puzzle, repeatsOften } from "../puzzle.ts";
import type { Settings } from "../settings.ts";
import type { Progress, Steps } from "../steps.ts";
import { searchBidirectionally } from "./bidirectional.ts";
import type { Heuristic } from "./heuristic.ts";
import { LinearConflicts } from "./linear-conflicts.ts";
import { PatternHeuristic } from "./pattern-heuristic.ts";
import { regions } from "./regions.ts";
import { searchTiles } from "./tile-search.ts";
import { TranspositionTable } from "./transposition-table.ts";

/** A search from both ends sees a small part of this many positions. */
const FEW_ARRANGEMENTS = 1e8;
/** A larger table loses in cache misses what it saves in positions. */
const TRANSPOSITION_BYTES = 2 ** 21;

/** Finds a shortest solution in single tiles. */
export function* solveTiles(
  puzzle: Puzzle,
  settings: Settings,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const { memoryBytes } = context;
  if (countArrangements(puzzle.tiles) <= FEW_ARRANGEMENTS) {
    return yield* searchBidirectionally(puzzle, (1 - settings.keep) * memoryBytes, progress);
  }
  const filtered = (heuristic: Heuristic): Heuristic =>
    repeatsOften(puzzle.tiles)
      ? new TranspositionTable(heuristic, puzzle, Math.min(TRANSPOSITION_BYTES, memoryBytes / 64))
      : heuristic;
  const growth: TableGrowth = {
    abstraction: regions,
    largest: settings.tableTiles,
    start: () => searchTiles(puzzle, (tiles) => filtered(new LinearConflicts(puzzle, tiles)), progress),
    spareLabels: Infinity,
    search: (views) => searchTiles(puzzle, () => filtered(new PatternHeuristic(puzzle, views)), progress),
  };
  return yield* growTables(puzzle, growth, context);
}
