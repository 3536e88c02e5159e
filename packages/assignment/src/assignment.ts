import {
  BLANK,
  type Board,
  type Context,
  createRandom,
  type Search,
  type Solution,
  type Strategy,
  sliceBudget,
} from "@slidewise/core";
import { goodMatchings } from "./good-matchings.ts";

const MAX_MATCHINGS = 6;

/** A matching gets at least a second on a 10x10. With less, depth on one is worth more than a choice of several. */
const LEAST_MS_PER_SQUARED_CELL = 0.1;

/**
 * `assignment(weightedAstar)` runs weighted A* on up to six good matchings of equal tiles to goal cells.
 *
 * `inner` sees boards of distinct tiles, and the matchings share the budget equally. What it proves holds for one
 * matching only, so the lower bound returned is always 0.
 */
export function assignment(inner: Strategy): Strategy {
  return {
    name: "assignment",
    *solve(board: Board, context: Context): Search {
      const { budget, memoryBytes } = context;
      const random = createRandom(context.seed);
      const last = board.tiles.length - 1;
      let shortest = Infinity;
      const isOver = (): boolean => budget.remainingMs() === 0 && (shortest < Infinity || !!context.best());

      const affordable = Math.floor(budget.remainingMs() / (LEAST_MS_PER_SQUARED_CELL * board.tiles.length ** 2));
      const matchings: number[][] = [];
      for (const goals of goodMatchings(board, random)) {
        if (goals) matchings.push(goals);
        budget.spend(matchingWork(board));
        if (matchings.length >= Math.min(MAX_MATCHINGS, affordable) || budget.remainingMs() === 0) break;
        yield;
      }

      for (const [index, goals] of matchings.entries()) {
        // An answer for another matching does not solve this one, so `inner` is shown only its own.
        let own: Solution | undefined;
        const search = inner.solve(
          { ...board, tiles: goals.map((goal) => (goal === last ? BLANK : goal + 1)) },
          {
            budget: sliceBudget(budget, budget.remainingMs() / (matchings.length - index)),
            seed: random(2 ** 32),
            memoryBytes,
            best: () => own,
          },
        );
        for (const solution of search) {
          own = solution ?? own;
          const improves = solution !== undefined && solution.length < shortest;
          if (improves) shortest = solution.length;
          yield improves ? solution : undefined;
          if (isOver()) break;
        }
        if (budget.remainingMs() === 0) break;
        yield;
      }
      return { lowerBound: 0 };
    },
  };
}

/** Drawing the noise is quadratic in the cells, and matching is cubic in each label's tiles. */
function matchingWork({ tiles }: Board): number {
  const cubes = tiles.reduce((sum, tile) => sum + tiles.filter((other) => other === tile).length ** 2, 0);
  return tiles.length ** 2 + Math.ceil(cubes / 10);
}
