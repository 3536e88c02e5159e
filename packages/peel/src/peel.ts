import {
  adapted,
  type Board,
  type Context,
  costOf,
  MAX_SIDE,
  parametersOf,
  type Strategy,
  sliceBudget,
} from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { blocksOf, LEAST_MARGIN } from "./blocks.ts";
import { partsOf } from "./parts.ts";
import { type Answer, type PassPlan, pass } from "./pass.ts";

const parameters = {
  side: {
    description: "The longest side of a window that the finisher gets",
    default: 10,
    min: 4,
    max: MAX_SIDE,
    integer: true,
  },
  margin: {
    description: "The lines by which a window exceeds its block",
    default: LEAST_MARGIN,
    min: LEAST_MARGIN,
    integer: true,
  },
  gathering: { description: "The time for a move of a gathering, against one of the finisher", default: 0.7, min: 0 },
};

/** A pass at the narrowest widths takes about this long. One goes first if the budget would pay for many. */
const QUICK_MS_PER_CELL = 0.8;
const QUICK_SHARE = 0.05;

/**
 * `peel(beam)` solves boards of any size, goal and metric, however small those that `finisher` takes.
 *
 * It yields greedy's answer first. Then it peels the board a block at a time: a beam search over all that is left
 * gathers the block's tiles into a window round it, and the finisher solves that window. It proves nothing.
 */
export function peel(finisher: Strategy): Strategy {
  return adapted({
    name: "peel",
    parameters,
    supports: () => true,
    jobs: finisher.jobs,
    *solve(board, context) {
      let least = Infinity;
      for (const answer of answers(board, finisher, context)) {
        const cost = answer ? costOf(board, answer.moves) : Infinity;
        if (answer && cost < least) context.report?.({ fallbackMoves: answer.fallbackMoves });
        yield cost < least ? answer?.moves : undefined;
        least = Math.min(least, cost);
      }
      return { lowerBound: 0 };
    },
  });
}

function* answers(board: Board, finisher: Strategy, context: Context): Generator<Answer | undefined, void, void> {
  const { budget } = context;
  const { side, margin, gathering } = parametersOf(parameters, context);
  const parts = partsOf(context);
  const blocks = blocksOf(board.height, board.width, side, margin);
  const beganMs = budget.remainingMs();
  for (const moves of greedy.solve(board, parts())) yield moves && { moves, fallbackMoves: moves.length };
  // An endless budget has no clock to read.
  const greedyMs = beganMs - budget.remainingMs() || 0;
  const plan: PassPlan = { blocks, finisher, gathering, greedyMs };

  const quickMs = QUICK_MS_PER_CELL * board.tiles.length;
  if (blocks.length > 1 && quickMs < QUICK_SHARE * budget.remainingMs()) {
    yield* pass(board, plan, parts, { ...context, budget: sliceBudget(budget, 2 * quickMs) });
  }
  if (budget.remainingMs() > 0) yield* pass(board, plan, parts, context);
}
