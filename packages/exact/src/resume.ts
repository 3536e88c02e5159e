import {
  assertSolvable,
  type Board,
  type Context,
  isSolved,
  isStage,
  lowerBoundOf,
  metricOf,
  parametersOf,
  type Search,
  type Solution,
} from "@slidewise/core";
import { LostHelper } from "./kernel/workspace.ts";
import { puzzleOf } from "./puzzle.ts";
import { parameters } from "./settings.ts";
import { solveSlides } from "./slides/solve-slides.ts";
import { solveStage } from "./stages/solve-stage.ts";
import { type Progress, runSteps, type Steps } from "./steps.ts";
import { solveTiles } from "./tiles/solve-tiles.ts";

export { nodesLeft } from "./rounds/rounds.ts";
export type { Progress, Round, Shard } from "./steps.ts";

/**
 * `exact.solve`, but it goes on from `progress` and keeps it up to date, so that a copy made between two steps can be
 * resumed in turn. A shard's bound is no bound on the puzzle, so it is not reported.
 */
export function* resume(board: Board, progress: Progress, context: Context): Search {
  if (isSolved(board)) {
    yield [];
    return { lowerBound: 0 };
  }
  // A depth-first search would never end.
  assertSolvable(board);
  progress.lowerBound = Math.max(1, progress.lowerBound, lowerBoundOf(board));
  const bound = (): number => (progress.shard ? 0 : progress.lowerBound);
  const report = (): void => context.report?.({ lowerBound: bound(), nodes: progress.nodes });
  report();
  for (const answer of runSteps(stepsOf(board, progress, context), progress, context)) {
    report();
    yield answer;
  }
  report();
  return { lowerBound: bound() };
}

function* stepsOf(board: Board, progress: Progress, context: Context): Steps<Solution | undefined> {
  const settings = parametersOf(parameters, context);
  if (isStage(board)) {
    const solveWhole = (whole: Board, proof: Progress): Steps<Solution | undefined> => stepsOf(whole, proof, context);
    return yield* solveStage(board, solveWhole, (1 - settings.keep) * context.memoryBytes, progress, context);
  }
  const solveIn = metricOf(board) === "tiles" ? solveTiles : solveSlides;
  for (;;) {
    try {
      return yield* solveIn(puzzleOf(board), settings, progress, context);
    } catch (error) {
      // What was finished stands, and the pool lends other memory for the rest.
      if (!(error instanceof LostHelper)) throw error;
    }
  }
}
