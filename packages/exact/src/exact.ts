import {
  assertSolvable,
  type Board,
  type Context,
  isSolved,
  lowerBoundOf,
  metricOf,
  parametersOf,
  type Search,
  type Strategy,
} from "@slidewise/core";
import { trimCache } from "./patterns/table-cache.ts";
import { puzzleOf } from "./puzzle.ts";
import { parameters } from "./settings.ts";
import { solveSlides } from "./slides/solve-slides.ts";
import { prove } from "./steps.ts";
import { solveTiles } from "./tiles/solve-tiles.ts";

/**
 * `exact.solve(board, context)` yields a shortest solution and returns its length as the lower bound, in either metric
 * and for any goal. If `context.best()` is optimal, it proves so and may yield nothing. It reports each bound as it
 * reaches it, and out of budget or memory it returns the last.
 */
export const exact: Strategy = {
  name: "exact",
  parameters,
  supports: () => true,
  *solve(board: Board, context: Context): Search {
    if (isSolved(board)) {
      yield [];
      return { lowerBound: 0 };
    }
    // A depth-first search would never end.
    assertSolvable(board);
    const settings = parametersOf(parameters, context);
    const progress = { lowerBound: Math.max(1, lowerBoundOf(board)), nodes: 0 };
    const solveIn = metricOf(board) === "tiles" ? solveTiles : solveSlides;
    try {
      trimCache(settings.keep * context.memoryBytes);
      context.report?.({ ...progress });
      for (const answer of prove(solveIn(puzzleOf(board), settings, progress, context), progress, context)) {
        context.report?.({ ...progress });
        yield answer;
      }
    } finally {
      trimCache(settings.keep * context.memoryBytes);
    }
    context.report?.({ ...progress });
    return { lowerBound: progress.lowerBound };
  },
};
