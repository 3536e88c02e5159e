import type { Context, Solution } from "@slidewise/core";
import { regions } from "../patterns/regions.ts";
import { growTables } from "../patterns/table-growth.ts";
import { countArrangements, type Puzzle, repeatsOften } from "../puzzle.ts";
import type { Settings } from "../settings.ts";
import type { Progress, Steps } from "../steps.ts";
import { searchBidirectionally } from "./bidirectional.ts";
import type { Heuristic } from "./heuristic.ts";
import { LinearConflicts } from "./linear-conflicts.ts";
import { searchTiles } from "./tile-search.ts";
import { TranspositionTable } from "./transposition-table.ts";

/** A search from both ends sees a small part of this many positions. */
const FEW_ARRANGEMENTS = 1e8;
/** A larger table loses in cache misses what it saves in positions. */
const TRANSPOSITION_BYTES = 2 ** 21;

/** Finds a shortest solution in single tiles. */
export function solveTiles(
  puzzle: Puzzle,
  settings: Settings,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const { memoryBytes } = context;
  if (countArrangements(puzzle.tiles) <= FEW_ARRANGEMENTS) {
    return searchBidirectionally(puzzle, (1 - settings.keep) * memoryBytes, progress);
  }
  const bytes = repeatsOften(puzzle.tiles) ? Math.min(TRANSPOSITION_BYTES, memoryBytes / 64) : undefined;
  const heuristicOf = (tiles: Int32Array): Heuristic => {
    const conflicts = new LinearConflicts(puzzle, tiles);
    return bytes === undefined ? conflicts : new TranspositionTable(conflicts, puzzle, bytes);
  };
  const opening = { steps: searchTiles(puzzle, heuristicOf, progress), bytes: () => bytes ?? 0 };
  return growTables(puzzle, regions, opening, settings, progress, context);
}
