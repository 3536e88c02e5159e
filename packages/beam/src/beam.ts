import { type Board, type Context, isSolved, type Search, type Solution, type Strategy, slide } from "@slidewise/core";
import { serve } from "./crew.ts";
import { bytesOfBase64, createKernel } from "./kernel.ts";
import { NARROWEST, Pace } from "./pace.ts";
import { type Line, search } from "./search.ts";
import { WEIGHTS_BASE64 } from "./weights.generated.ts";
import { unpackWeights } from "./weights.ts";
import { Workspace } from "./workspace.ts";

/** More than any one thread expands. It only sizes a run's tables. */
const NODES_PER_MS = 5000;
const NARROW_TRIES = 8;
/** A narrow run doubles its width every eighth layer that brings it no closer, and gives up after this many. */
const PATIENCE = 32;
const WIDEST_NARROW = 2048;
/** Any run finds the best way through so few last moves. */
const SHORTEST_TAIL = 12;
const MOST_IDLE_RUNS = 6;

let parameters: Float32Array | undefined;

/**
 * `beam.solve(board, context)` is a beam search whose evaluation was learned by self-play. A narrow run gives a first
 * answer, and one wide run takes the rest of the budget. It proves nothing.
 */
export const beam: Strategy = {
  name: "beam",
  solve,
  assist: (team) => serve(createKernel(team.memory, team)),
};

function* solve(board: Board, context: Context): Search {
  if (isSolved(board)) yield [];
  else if (context.budget.remainingMs() > 0) {
    parameters ??= unpackWeights(bytesOfBase64(WEIGHTS_BASE64));
    const workspace = new Workspace(parameters, context);
    const first = yield* firstAnswer(workspace, board, context);
    if (first) yield* improve(workspace, board, first, context);
  }
  return { lowerBound: 0 };
}

/** A narrow run. If it stalls, a wider one goes on from where it got to, with the homes matched afresh. */
function* firstAnswer(
  workspace: Workspace,
  board: Board,
  { budget }: Context,
): Generator<Solution | undefined, Solution | undefined, void> {
  const moves: number[] = [];
  let position = board;
  for (let tries = 0; tries < NARROW_TRIES && (tries === 0 || budget.remainingMs() > 0); tries++) {
    const run = workspace.start(position, WIDEST_NARROW);
    const line: Line = yield* search(run, {
      budget,
      width: () => (budget.remainingMs() > 0 ? (NARROWEST << tries) * 2 ** (run.stalled >> 3) : NARROWEST),
      isHopeless: () => run.stalled >= PATIENCE,
    });
    moves.push(...line.moves);
    if (line.solves) {
      yield moves;
      return moves;
    }
    position = line.moves.reduce(slide, position);
  }
  return undefined;
}

/** One run that spends the budget. If it leaves time, as when memory caps its width, more runs redo the answer's end. */
function* improve(
  workspace: Workspace,
  board: Board,
  first: Solution,
  context: Context,
): Generator<Solution | undefined, void, void> {
  const { budget, team } = context;
  let best = first;
  let opening: Solution = [];
  for (let idleRuns = 0; idleRuns < MOST_IDLE_RUNS && budget.remainingMs() > 0; idleRuns++) {
    const beganMs = budget.remainingMs();
    const knownMoves = Math.max(1, best.length - opening.length);
    const greatestWidth = WIDEST_NARROW + (beganMs * NODES_PER_MS * (team?.size ?? 1)) / knownMoves;
    const run = workspace.start(opening.length ? opening.reduce(slide, board) : board, greatestWidth);
    const pace = new Pace(budget, run, knownMoves);
    const movesToBeat = Math.min(best.length, context.best()?.length ?? Infinity) - opening.length;
    const line: Line = yield* search(run, {
      budget,
      width: () => pace.nextWidth(),
      isHopeless: () => run.history.depth + 1 >= movesToBeat,
    });
    const reached = [...opening, ...line.moves];
    if (line.solves) {
      best = reached;
      idleRuns = -1;
      yield best;
    } else if (workspace.hasLostHelper) {
      opening = reached;
      continue;
    }
    const affordable = (knownMoves * budget.remainingMs()) / (beganMs - budget.remainingMs());
    const tail = Math.floor(Math.min(affordable, best.length * 0.9 ** (2 + idleRuns)));
    if (!(tail >= SHORTEST_TAIL)) return;
    opening = best.slice(0, -tail);
  }
}
