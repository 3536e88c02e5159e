import { type Board, type Solution, slide } from "@slidewise/core";
import { FIRST_WIDTH } from "./pace.ts";
import { type Standing, wideRun } from "./wide-run.ts";
import type { Workspace } from "./workspace.ts";

/** Any run finds the best way through so few last moves. */
const SHORTEST_TAIL = 12;
const MOST_IDLE_RUNS = 6;

/** One wide run. If it leaves time, as when memory caps its width, more runs redo the answer's end. */
export function* improve(
  workspace: Workspace,
  board: Board,
  first: Solution,
): Generator<Solution | undefined, void, void> {
  const { context } = workspace;
  const { budget } = context;
  let best = first;
  let opening: Solution = [];
  let guideWidth = FIRST_WIDTH;
  let idleRuns = 0;
  const standing: Standing = {
    movesToBeat: () => Math.min(best.length, context.best()?.length ?? Infinity) - opening.length,
    offer(moves) {
      if (opening.length + moves.length >= best.length) return undefined;
      best = [...opening, ...moves];
      idleRuns = -1;
      return best;
    },
  };
  for (; idleRuns < MOST_IDLE_RUNS && budget.remainingMs() > 0; idleRuns++) {
    const beganMs = budget.remainingMs();
    const moves = Math.max(1, best.length - opening.length);
    const line = yield* wideRun(workspace, opening.reduce(slide, board), { moves, width: guideWidth }, standing);
    if (line.solves) yield standing.offer(line.moves);
    else if (workspace.hasLostHelper) {
      opening = [...opening, ...line.moves];
      continue;
    }
    const affordable = (moves * budget.remainingMs()) / (beganMs - budget.remainingMs());
    const tail = Math.floor(Math.min(affordable, best.length * 0.9 ** (2 + idleRuns)));
    if (!(tail >= SHORTEST_TAIL)) return;
    opening = best.slice(0, -tail);
    guideWidth = Infinity;
  }
}
