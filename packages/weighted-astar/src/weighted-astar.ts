import { peelLines } from "@slidewise/assignment";
import {
  adapted,
  type Board,
  type Context,
  costOf,
  createRandom,
  endsInLastCell,
  metricOf,
  parametersOf,
  type Search,
  type Strategy,
} from "@slidewise/core";
import { type Effort, finishStages, firstStage, type Stage, solutionOf } from "./stages.ts";
import { MAX_CELLS, SubproblemSearch } from "./subproblem-search.ts";

/** Each round widens the groups or lowers the weight, and costs a few times the one before. */
const SCHEDULE: readonly (Effort & { passes: number })[] = [
  { groupSize: 2, weight: 4, expansions: 2000, passes: 1 },
  { groupSize: 3, weight: 1.2, expansions: 4000, passes: 2 },
  { groupSize: 4, weight: 0.9, expansions: 8000, passes: 16 },
  { groupSize: 5, weight: 0.8, expansions: 20_000, passes: 16 },
  { groupSize: 6, weight: 0.7, expansions: 50_000, passes: 16 },
  { groupSize: 8, weight: 0.6, expansions: 100_000, passes: 16 },
  { groupSize: 11, weight: 0.5, expansions: 200_000, passes: 16 },
];

/** One pass in this many starts afresh. The others keep the beginning of the best answer and solve the rest again. */
const FRESH_EVERY = 4;
const HEARTBEAT_WORK = 100_000;

/** The rest is for the tables of estimates and keys. */
const SEARCH_MEMORY_SHARE = 0.8;

/** The schedule's weights are for slides. A tile's step takes more moves of single tiles. */
const TILES_WEIGHT = 1.6;

const parameters = {
  weight: { description: "Scales every weight", default: 1, min: 0.5, max: 10 },
};

/** `weightedAstar` for goals that have the blank last, such as the contest's. A bundle of it needs no adapter. */
export const groupByGroup: Strategy = {
  name: "weighted-astar",
  parameters,
  supports: (board) => board.tiles.length <= MAX_CELLS && endsInLastCell(board),
  *solve(board: Board, context: Context): Search {
    const { height, width } = board;
    const { budget } = context;
    const random = createRandom(context.seed);
    const weight = parametersOf(parameters, context).weight * (metricOf(board) === "tiles" ? TILES_WEIGHT : 1);
    const limits = {
      expansions: SCHEDULE[SCHEDULE.length - 1].expansions,
      bytes: context.memoryBytes * SEARCH_MEMORY_SHARE,
    };
    const search = new SubproblemSearch(board, limits, random);
    const start = firstStage(board, peelLines(height, width, true));
    const starts = [start, { ...start, lines: peelLines(height, width, false) }];
    let best: Stage[] | undefined;
    let unreported = 0;

    for (const round of SCHEDULE) {
      for (let pass = 0; pass < round.passes; pass++) {
        const begun = best && pass % FRESH_EVERY ? best.slice(0, 1 + random(best.length - 1)) : [starts[random(2)]];
        // The weight varies, or a pass from the same stage would only repeat itself.
        const effort = { ...round, weight: weight * round.weight * (0.8 + random(41) / 100) };
        const steps = finishStages(board, search, begun, effort, best ? costOf(board, solutionOf(best)) : Infinity);
        let step = steps.next();
        for (; !step.done; step = steps.next()) {
          budget.spend(step.value);
          if (budget.remainingMs() === 0 && (best || context.best())) return { lowerBound: 0 };
          unreported += step.value;
          if (unreported < HEARTBEAT_WORK) continue;
          unreported = 0;
          context.report?.({ nodes: search.expanded });
          yield;
        }
        if (!step.value) continue;
        best = step.value;
        context.report?.({ nodes: search.expanded });
        yield solutionOf(best);
      }
    }
    return { lowerBound: 0 };
  },
};

/**
 * `weightedAstar.solve(board, context)` yields a first answer within tens of milliseconds, then shorter ones.
 *
 * It brings the tiles home a few at a time by weighted A*, and repeats with wider groups and lower weights while the
 * budget lasts. If no solution is known, it finishes its first even past the budget. It needs 4 MiB, and proves nothing.
 * It takes any goal and metric, on up to 256 cells.
 */
export const weightedAstar: Strategy = /* @__PURE__ */ adapted(groupByGroup);
