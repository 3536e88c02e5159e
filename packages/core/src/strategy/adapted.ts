import { isSolved, type Solution } from "../puzzle/board.ts";
import { costOf, movesAlong } from "../puzzle/moves.ts";
import { type FormOptions, standardForm } from "../puzzle/standard-form.ts";
import { staged } from "./staged.ts";
import { type Strategy, supports } from "./strategy.ts";

/**
 * `adapted(strategy)` takes any goal or stage, and hands the strategy its `standardForm`, whose blank ends in the last cell.
 *
 * It supports a board if the strategy supports that form. Answers and bounds are turned back. With the goal's blank in
 * a corner nothing is lost; otherwise each answer ends with the blank's way from the nearest corner. With
 * `{ anyBlank: true }` the strategy is handed that goal's blank as it is.
 */
export function adapted(strategy: Strategy, options?: FormOptions): Strategy {
  return staged({
    name: strategy.name,
    parameters: strategy.parameters,
    jobs: strategy.jobs,
    supports: (board) => supports(strategy, standardForm(board, options).board),
    *solve(original, context) {
      if (isSolved(original)) {
        yield [];
        return { lowerBound: 0 };
      }
      const { board, detour, restore, convert } = standardForm(original, options);
      const boundOf = (bound: number): number => Math.max(0, bound - detour);
      let known: Solution | undefined;
      let converted: Solution | undefined;
      const search = strategy.solve(board, {
        ...context,
        best: () => {
          const latest = context.best();
          if (latest !== known) [known, converted] = [latest, latest && convert(latest)];
          return converted;
        },
        report: (news) => context.report?.({ ...news, lowerBound: boundOf(news.lowerBound ?? 0) }),
      });
      let least = Infinity;
      try {
        // The strategy sees a known answer with its undone moves dropped, and will not find that one again.
        const given = context.best();
        const tidy = given && movesAlong(original, given);
        if (tidy && tidy.length < given.length) {
          least = tidy.length;
          yield tidy;
        }
        for (;;) {
          const step = search.next();
          if (step.done) return { lowerBound: boundOf(step.value.lowerBound) };
          const answer = step.value && restore(step.value);
          const cost = answer ? costOf(original, answer) : Infinity;
          yield cost < least ? answer : undefined;
          least = Math.min(least, cost);
        }
      } finally {
        search.return({ lowerBound: 0 });
      }
    },
  });
}
