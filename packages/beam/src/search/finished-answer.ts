// On the largest boards a narrow run often leaves a few swaps far apart, which no local gain brings together.
import { type Board, movesAlong, replay, type Solution, type Strategy, sliceBudget } from "@slidewise/core";
import { type Frame, onBoard } from "../kernel/frame.ts";
import { steadyRun } from "./steady-answer.ts";
import type { Workspace } from "./workspace.ts";

/** A run that has taken this share of the time leaves the rest to the finisher. */
const LAST_SHARE = 0.65;
/** The finisher gets this many times what the run took. So a wide run follows only where it can be much wider. */
const FINISHING_TIMES = 4;
const LEAST_FINISHING_MS = 100;
/** A stalled run wanders off, so its closest line is noted. That takes time, and only matters below this mean distance. */
const NEAR = 0.5;

/** A first answer from one run. If that stalls or is too slow, the finisher goes on from the closest that it came. */
export function* finishedAnswer(
  workspace: Workspace,
  board: Board,
  finisher: Strategy,
): Generator<Solution | undefined, Solution | undefined, void> {
  const { context } = workspace;
  const { budget } = context;
  const totalMs = budget.remainingMs();
  let closest: [Frame, number[]] | undefined;
  const line = yield* steadyRun(workspace, board, {}, (run) => {
    const { stalled, distance } = run.tracker;
    // The distance is that of the leader's parent.
    if (!stalled && distance < NEAR) closest = [run.evaluator.frame, run.leadingLine().slice(0, -1)];
    return budget.remainingMs() < (1 - LAST_SHARE) * totalMs;
  });
  if (line.solves) return line.moves;

  const opening = closest ? onBoard(...closest) : line.moves;
  // An endless budget has no clock to read.
  const runMs = totalMs - budget.remainingMs() || 0;
  let best: Solution | undefined;
  for (const moves of finisher.solve(replay(board, opening).board, {
    ...context,
    budget: sliceBudget(budget, LEAST_FINISHING_MS + FINISHING_TIMES * runMs),
    best: () => undefined,
    report: ({ fallbackMoves }) => context.report?.({ fallbackMoves }),
  })) {
    const answer = moves && movesAlong(board, [...opening, ...moves]);
    const isShorter = answer && answer.length < (best?.length ?? Infinity);
    if (isShorter) best = answer;
    yield isShorter ? answer : undefined;
  }
  context.report?.({ fallbackMoves: 0 });
  // The finisher may have searched in the same memory.
  workspace.reopen();
  return best;
}
