import { type Board, type Solution, slide } from "@slidewise/core";
import { FIRST_WIDTH } from "./pace.ts";
import type { Workspace } from "./workspace.ts";

const TRIES = 8;
/** A run doubles its width this often in the course of its patience. */
const DOUBLINGS = 4;
/** A first answer narrows if it is on its way to take more than this share of the time, as on the largest boards. */
const FIRST_SHARE = 0.3;
const MOST_WIDENING = 64;

/**
 * A run of `setWidth`, or with 0 a first answer. If it stalls, a wider one goes on from where it got to, or in tiles
 * starts again, with the homes matched afresh and no trades between homes that lie apart.
 */
export function* steadyAnswer(
  workspace: Workspace,
  board: Board,
  { width: setWidth, giveUp }: { width: number; giveUp: number },
): Generator<undefined, Solution | undefined, void> {
  const { budget } = workspace.context;
  const width = setWidth || FIRST_WIDTH;
  const totalMs = budget.remainingMs();
  const spentShare = (): number => 1 - budget.remainingMs() / totalMs;
  const moves: number[] = [];
  let position = board;
  for (let tries = 0; tries < TRIES; tries++) {
    const run = workspace.start(position, Math.max(2 * width, MOST_WIDENING * FIRST_WIDTH), tries ? 0 : undefined);
    const { distance } = run.tracker;
    const isBehind = (): boolean => spentShare() > FIRST_SHARE * (1.1 - run.tracker.distance / distance);
    const steadyWidth = (): number => (tries || setWidth || !isBehind() ? width << tries : run.settings.narrowest);
    const line = yield* workspace.drive(run, {
      width: () => (budget.remainingMs() > 0 ? steadyWidth() << (DOUBLINGS * run.stall) : Math.min(width, FIRST_WIDTH)),
      shouldStop: () => run.stall >= 1 || spentShare() > giveUp,
    });
    if (line.solves) return [...moves, ...line.moves];
    if (budget.remainingMs() <= 0 || spentShare() > giveUp) break;
    if (run.settings.dropsStalledLines && !workspace.hasLostHelper) continue;
    moves.push(...line.moves);
    position = line.moves.reduce(slide, position);
  }
  return undefined;
}
