import type { Context, Solution } from "@slidewise/core";
import { growTables, type TableGrowth } from "../patterns/table-growth.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Settings } from "../settings.ts";
import type { Progress, Steps } from "../steps.ts";
import { createLineGraph } from "./line-graph.ts";
import { lines } from "./lines.ts";
import { meetInTheMiddle } from "./meet-in-the-middle.ts";
import { searchSlides } from "./slide-search.ts";

/** Finds a shortest solution in slides. */
export function* solveSlides(
  puzzle: Puzzle,
  settings: Settings,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  // With that much room a few tiles get home quickly, and the traffic over borders is the better bound.
  const isOpen = puzzle.tiles.length > 20 && Math.min(puzzle.height, puzzle.width) > 3;
  const graph = createLineGraph(puzzle, puzzle.goal, (1 - settings.keep) * context.memoryBytes);
  const growth: TableGrowth = {
    abstraction: lines,
    largest: isOpen ? 0 : settings.tableTiles,
    start: () => meetInTheMiddle(graph, progress),
    startBytes: () => graph.table.bytes,
    spareLabels: 1,
    search: (views) => searchSlides(puzzle, views.flat(), progress),
  };
  return yield* growTables(puzzle, growth, context);
}
