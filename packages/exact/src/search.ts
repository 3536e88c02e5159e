import { type Board, type Context, metricOf, parametersOf, type Search, type Solution } from "@slidewise/core";
import { LostHelper } from "./kernel/workspace.ts";
import { puzzleOf } from "./puzzle.ts";
import { parameters } from "./settings.ts";
import { solveSlides } from "./slides/solve-slides.ts";
import { type Progress, runSteps, type Steps } from "./steps.ts";
import { solveTiles } from "./tiles/solve-tiles.ts";

/** Raises `progress` until it finds a shortest solution, or meets the best known. The board is solvable and not solved. */
export function searchOn(board: Board, progress: Progress, context: Context): Search {
  const solveIn = metricOf(board) === "tiles" ? solveTiles : solveSlides;
  function* steps(): Steps<Solution | undefined> {
    for (;;) {
      try {
        return yield* solveIn(puzzleOf(board), parametersOf(parameters, context), progress, context);
      } catch (error) {
        // What was finished stands, and the pool lends other memory for the rest.
        if (!(error instanceof LostHelper)) throw error;
      }
    }
  }
  return runSteps(steps(), progress, context);
}
