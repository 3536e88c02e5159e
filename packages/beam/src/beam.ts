import { type Board, type Context, isSolved, type Search, type Solution, type Strategy, slide } from "@slidewise/core";
import { isDeserted, serve } from "./crew.ts";
import { Evaluator, loadParameters } from "./evaluator.ts";
import { frameOf } from "./frame.ts";
import { bytesOfBase64, createKernel, createMemory, type Kernel } from "./kernel.ts";
import { ARENA } from "./layout.ts";
import { NARROWEST, Pace, rescued } from "./pace.ts";
import { Run } from "./run.ts";
import { type Line, search } from "./search.ts";
import { WEIGHTS_BASE64 } from "./weights.generated.ts";
import { unpackWeights } from "./weights.ts";

/** Roughly what a run can fill. A short budget takes less memory, which matters in a page. */
const BYTES_PER_MS = 100_000;
const NODES_PER_MS = 100;
const LEAST_BYTES = ARENA + 2 ** 22;
const SET_UP_WORK_PER_CELL = 300;
/** Any run finds the best way through so few last moves. */
const SHORTEST_TAIL = 10;
const MOST_IDLE_RUNS = 6;

let shippedParameters: Float32Array | undefined;

/**
 * `beam.solve(board, context)` is a beam search whose evaluation was learned by self-play. A narrow run gives a first
 * answer, and one wide run takes the rest of the budget. It proves nothing.
 */
export const beam: Strategy = {
  name: "beam",
  solve(board, context) {
    shippedParameters ??= unpackWeights(bytesOfBase64(WEIGHTS_BASE64));
    return solveWith(shippedParameters, board, context);
  },
  assist: (team) => serve(createKernel(team.memory)),
};

export function* solveWith(parameters: Float32Array, board: Board, context: Context): Search {
  const { budget, team } = context;
  if (isSolved(board)) {
    yield [];
    return { lowerBound: 0 };
  }
  let kernel = openKernel(parameters, context);
  let evaluator: Evaluator | undefined;
  let evaluatedOpening: Solution | undefined;
  let seed = context.seed;

  function startAfter(opening: Solution, width: number): [Evaluator, Run] {
    if (!evaluator || opening !== evaluatedOpening) {
      evaluator = new Evaluator(kernel, parameters, frameOf(opening.reduce(slide, board)));
      evaluatedOpening = opening;
      budget.spend(SET_UP_WORK_PER_CELL * board.tiles.length);
    }
    return [evaluator, new Run(evaluator, width, seed++)];
  }

  function leaveDesertedMemory(): boolean {
    if (!isDeserted(kernel)) return false;
    kernel = openKernel(parameters, { ...context, memoryBytes: context.memoryBytes / 3 });
    evaluator = undefined;
    return true;
  }

  // 1. Narrow runs, each wider than the last, until one finishes.
  let opening: Solution = [];
  let best: Solution | undefined;
  for (let width = NARROWEST; !best; width *= 3) {
    if (budget.remainingMs() === 0) return { lowerBound: 0 };
    const [narrowEvaluator, run] = startAfter(opening, 64 * width);
    const isOver = (): boolean => budget.remainingMs() === 0;
    const line: Line = yield* search(narrowEvaluator, run, { budget, width: () => rescued(width, run), isOver });
    if (line.solves) best = line.moves;
    leaveDesertedMemory();
  }
  yield best;

  // 2. One run that spends the budget. If memory capped its width, further runs redo the end of the best answer.
  for (let idleRuns = 0; idleRuns < MOST_IDLE_RUNS && budget.remainingMs() > 0; ) {
    const beganMs = budget.remainingMs();
    const movesToBeat: number = Math.min(best.length, context.best()?.length ?? Infinity) - opening.length;
    const [wideEvaluator, run] = startAfter(opening, 2000 + beganMs * NODES_PER_MS * (team?.size ?? 1));
    const pace = new Pace(budget, run, best.length - opening.length);
    const line: Line = yield* search(wideEvaluator, run, {
      budget,
      width: () => pace.widthAfter(run),
      isOver: () => run.history.depth + 1 >= movesToBeat || (budget.remainingMs() === 0 && run.stalled > 4),
    });
    idleRuns++;
    if (line.solves) {
      best = [...opening, ...line.moves];
      idleRuns = 0;
      yield best;
    }
    if (leaveDesertedMemory()) {
      opening = [...opening, ...line.moves];
      continue;
    }
    const affordable = ((best.length - opening.length) * budget.remainingMs()) / (beganMs - budget.remainingMs());
    const tail = Math.floor(Math.min(affordable, best.length * 0.9 ** (1 + idleRuns)));
    if (!(tail >= SHORTEST_TAIL)) break;
    opening = best.slice(0, -tail);
  }
  return { lowerBound: 0 };
}

function openKernel(parameters: Float32Array, { budget, memoryBytes, team }: Context): Kernel {
  let kernel = team && createKernel(team.memory);
  if (!kernel || isDeserted(kernel)) {
    const wanted = 4 * LEAST_BYTES + budget.remainingMs() * BYTES_PER_MS;
    kernel = createKernel(createMemory(Math.max(LEAST_BYTES, Math.min(wanted, memoryBytes, 2 ** 30))));
  }
  loadParameters(kernel, parameters);
  return kernel;
}
