import type { Context, Solution } from "@slidewise/core";
import { lines } from "../patterns/lines.ts";
import { growTables } from "../patterns/table-growth.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Settings } from "../settings.ts";
import type { Progress, Steps } from "../steps.ts";
import { createLineGraph } from "./line-graph.ts";
import { meetInTheMiddle } from "./meet-in-the-middle.ts";

/** Finds a shortest solution in slides. */
export function solveSlides(
  puzzle: Puzzle,
  settings: Settings,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const graph = createLineGraph(puzzle, puzzle.goal, (1 - settings.keep) * context.memoryBytes);
  const opening = { steps: meetInTheMiddle(graph, progress), bytes: () => graph.table.bytes };
  return growTables(puzzle, lines, opening, settings, progress, context);
}
