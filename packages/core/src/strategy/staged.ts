import type { Solution } from "../puzzle/board.ts";
import { untilSolved } from "../puzzle/replay.ts";
import { isStage } from "../puzzle/stages.ts";
import { withWholeGoal } from "../puzzle/whole-goal.ts";
import { type Strategy, supports } from "./strategy.ts";

/**
 * `staged(strategy)` takes stages too. It hands the strategy a whole goal that meets the stage, and ends each answer as
 * soon as the stage is met. A bound for that goal is no bound for the stage, so none is passed on.
 */
export function staged(strategy: Strategy): Strategy {
  if (strategy.takesStages) return strategy;
  return {
    name: strategy.name,
    parameters: strategy.parameters,
    jobs: strategy.jobs,
    takesStages: true,
    supports: (board) => supports(strategy, withWholeGoal(board)),
    *solve(board, context) {
      if (!isStage(board)) return yield* strategy.solve(board, context);
      // A known answer to the stage need not reach the whole goal.
      let own: Solution | undefined;
      let least = Infinity;
      const search = strategy.solve(withWholeGoal(board), {
        ...context,
        best: () => own,
        report: (news) => context.report?.({ ...news, lowerBound: undefined }),
      });
      for (const found of search) {
        own = found ? [...found] : own;
        const answer = found && untilSolved(board, found);
        yield answer && answer.length < least ? answer : undefined;
        least = Math.min(least, answer?.length ?? Infinity);
      }
      return { lowerBound: 0 };
    },
  };
}
