import { type Board, type Solution, slide } from "@slidewise/core";
import type { Path } from "./drive.ts";
import { FIRST_WIDTH } from "./pace.ts";
import type { BeamRun } from "./run.ts";
import type { Workspace } from "./workspace.ts";

const TRIES = 8;
/** A run doubles its width this often in the course of its patience. */
const DOUBLINGS = 4;
/** A first answer narrows if it is on its way to take more than this share of the time, as on the largest boards. */
const FIRST_SHARE = 0.5;
const MOST_WIDENING = 64;

/** One run of `setWidth`, or without one for a first answer, until it stalls or `shouldStop`. Each try is twice as wide. */
export function steadyRun(
  workspace: Workspace,
  board: Board,
  { setWidth = 0, tries = 0 },
  shouldStop?: (run: BeamRun) => boolean,
): Generator<undefined, Path, void> {
  const { budget } = workspace.context;
  const width = setWidth || FIRST_WIDTH;
  const totalMs = budget.remainingMs();
  const run = workspace.start(board, Math.max(2 * width, MOST_WIDENING * FIRST_WIDTH), tries ? 0 : undefined);
  const { distance } = run.tracker;
  const { narrowest, distancePower } = run.settings;
  const shareLeft = (): number => (run.tracker.distance / distance) ** distancePower;
  const isBehind = (): boolean => 1 - budget.remainingMs() / totalMs > FIRST_SHARE * (1.05 - shareLeft());
  const steadyWidth = (): number => (tries || setWidth || !isBehind() ? width << tries : narrowest);
  return workspace.drive(run, {
    width: () => {
      const doublings = DOUBLINGS * run.stall;
      return budget.remainingMs() > 0
        ? steadyWidth() << doublings
        : Math.min(width, FIRST_WIDTH, narrowest << doublings);
    },
    shouldStop: () => run.stall >= 1 || !!shouldStop?.(run),
  });
}

/**
 * If a run stalls, a wider one goes on from where it got to, or in tiles starts again, with the homes matched afresh
 * and no trades between homes that lie apart.
 */
export function* steadyAnswer(
  workspace: Workspace,
  board: Board,
  setWidth: number,
): Generator<undefined, Solution | undefined, void> {
  const moves: number[] = [];
  let position = board;
  for (let tries = 0; tries < TRIES; tries++) {
    const line = yield* steadyRun(workspace, position, { setWidth, tries });
    if (line.solves) return [...moves, ...line.moves];
    if (workspace.context.budget.remainingMs() <= 0) break;
    if (workspace.settings.dropsStalledLines && !workspace.hasLostHelper) continue;
    moves.push(...line.moves);
    position = line.moves.reduce(slide, position);
  }
  return undefined;
}
