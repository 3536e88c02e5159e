import { matchTiles } from "@slidewise/assignment";
import {
  adapted,
  type Board,
  type Budget,
  type Context,
  costOf,
  metricOf,
  parametersOf,
  type Solution,
  type Strategy,
  sliceBudget,
} from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { blocksOf, LEAST_MARGIN } from "./blocks.ts";
import { type Gathered, gather } from "./gather.ts";
import { GatheringState } from "./gathering-state.ts";
import { type Parts, partsOf } from "./parts.ts";
import { distanceOf, type PassPlan, pass } from "./pass.ts";

const parameters = {
  side: {
    description: "The longest side of a window that the finisher gets",
    default: 10,
    min: 4,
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

/** A board is lightly scrambled if its tiles are at most this far from home, on average. */
const LIGHT_DISTANCE = 1;
const LIGHT_SHARE = 0.1;
const LIGHT_SPARE_MOVES = 10;
const LIGHT_PATIENCES = 1;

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
      for (const moves of answers(board, finisher, context)) {
        const cost = moves ? costOf(board, moves) : Infinity;
        yield cost < least ? moves : undefined;
        least = Math.min(least, cost);
      }
      return { lowerBound: 0 };
    },
  });
}

function* answers(board: Board, finisher: Strategy, context: Context): Generator<Solution | undefined, void, void> {
  const { budget } = context;
  const { side, margin, gathering } = parametersOf(parameters, context);
  const parts = partsOf(context);
  const blocks = blocksOf(board.height, board.width, side, margin);
  const beganMs = budget.remainingMs();
  yield* greedy.solve(board, parts());
  // An endless budget has no clock to read.
  const greedyMs = beganMs - budget.remainingMs() || 0;
  const trail = blocks.length > 1 && budget.remainingMs() > 0 ? yield* retrace(board, parts, budget) : undefined;
  if (trail?.isDone) yield trail.moves;
  const plan: PassPlan = { opening: trail && !trail.isDone ? trail.moves : [], blocks, finisher, gathering, greedyMs };

  const quickMs = QUICK_MS_PER_CELL * board.tiles.length;
  if (blocks.length > 1 && quickMs < QUICK_SHARE * budget.remainingMs()) {
    yield* pass(board, plan, parts, { ...context, budget: sliceBudget(budget, 2 * quickMs) });
  }
  if (budget.remainingMs() > 0) yield* pass(board, plan, parts, context);
}

/** Blocks would cut a light scramble's trail to pieces, so there the beam first takes the tiles straight home. */
function* retrace(board: Board, parts: Parts, budget: Budget): Generator<undefined, Gathered | undefined, void> {
  const homes = matchTiles(board);
  const distance = distanceOf(board, homes);
  if (distance > LIGHT_DISTANCE * homes.length) return undefined;
  const ms = LIGHT_SHARE * budget.remainingMs();
  // A random slide pushes about a third of a line.
  const moves = metricOf(board) === "slides" ? (6 * distance) / (board.height + board.width) : distance;
  const own = parts({ budget: sliceBudget(budget, 2 * ms) });
  return yield* gather(
    board,
    new GatheringState(board, homes, []),
    ms / (LIGHT_SPARE_MOVES + 2 * moves),
    LIGHT_PATIENCES,
    own,
  );
}
