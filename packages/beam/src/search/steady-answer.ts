import { type Board, type Solution, slide } from "@slidewise/core";
import { NARROWEST } from "./pace.ts";
import type { Workspace } from "./workspace.ts";

const TRIES = 8;
/** A run doubles its width after each eight slides that bring it no closer, and gives up after this many. */
export const PATIENCE = 32;
const MOST_WIDENING = 64;

/**
 * A run of one width. If it stalls, a wider one goes on from where it got to, or starts again if the game says so, with
 * the homes matched afresh and no trades between homes that lie apart.
 */
export function* steadyAnswer(
  workspace: Workspace,
  board: Board,
  width: number,
): Generator<undefined, Solution | undefined, void> {
  const { budget } = workspace.context;
  const moves: number[] = [];
  let position = board;
  for (let tries = 0; tries < TRIES && (tries === 0 || budget.remainingMs() > 0); tries++) {
    const run = workspace.start(position, Math.max(2 * width, MOST_WIDENING * NARROWEST), tries ? 0 : undefined);
    const stalled = (): number => run.tracker.stalled / run.settings.tempo;
    const line = yield* workspace.drive(run, {
      width: () => (budget.remainingMs() > 0 ? (width << tries) << (stalled() >> 3) : Math.min(width, NARROWEST)),
      shouldStop: () => stalled() >= PATIENCE,
    });
    if (line.solves) return [...moves, ...line.moves];
    if (run.settings.dropsStalledLines && !workspace.hasLostHelper) continue;
    moves.push(...line.moves);
    position = line.moves.reduce(slide, position);
  }
  return undefined;
}
