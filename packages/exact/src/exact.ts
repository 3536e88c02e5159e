import type { Strategy } from "@slidewise/core";
import { exactJob } from "./kernel/kernel.ts";
import { resume } from "./resume.ts";
import { parameters } from "./settings.ts";

/**
 * `exact.solve(board, context)` yields a shortest solution and returns its length as the lower bound, in either metric
 * and for any goal or stage. If `context.best()` is optimal, it proves so and may yield nothing. It reports each bound as it
 * reaches it, and out of budget or memory it returns the last.
 */
export const exact: Strategy = {
  name: "exact",
  parameters,
  jobs: [exactJob],
  supports: () => true,
  takesStages: true,
  solve: (board, context) => resume(board, { lowerBound: 0, nodes: 0 }, context),
};
