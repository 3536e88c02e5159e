import {
  assertSolvable,
  type Board,
  type Context,
  isSolved,
  lowerBoundOf,
  type Search,
  type Strategy,
} from "@slidewise/core";
import { exactJob } from "./kernel/kernel.ts";
import { searchOn } from "./search.ts";
import { parameters } from "./settings.ts";

/**
 * `exact.solve(board, context)` yields a shortest solution and returns its length as the lower bound, in either metric
 * and for any goal. If `context.best()` is optimal, it proves so and may yield nothing. It reports each bound as it
 * reaches it, and out of budget or memory it returns the last.
 */
export const exact: Strategy = {
  name: "exact",
  parameters,
  jobs: [exactJob],
  supports: () => true,
  *solve(board: Board, context: Context): Search {
    if (isSolved(board)) {
      yield [];
      return { lowerBound: 0 };
    }
    // A depth-first search would never end.
    assertSolvable(board);
    const progress = { lowerBound: Math.max(1, lowerBoundOf(board)), nodes: 0 };
    const report = (): void => context.report?.({ lowerBound: progress.lowerBound, nodes: progress.nodes });
    report();
    for (const answer of searchOn(board, progress, context)) {
      report();
      yield answer;
    }
    report();
    return { lowerBound: progress.lowerBound };
  },
};
