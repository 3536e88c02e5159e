import type { Solution } from "@slidewise/core";

/** Neither Undo nor Restart takes help back: the player has seen it. */
export interface Help {
  readonly hints: number;
  readonly usedFinish: boolean;
  /** A move was made after watching an answer. */
  readonly sawAnswer?: boolean;
}

/** One attempt at a board. */
export interface Game extends Help {
  /** Those after `step` were undone, and can be redone. */
  readonly moves: Solution;
  readonly step: number;
}

export const NEW_GAME: Game = { moves: [], step: 0, hints: 0, usedFinish: false };

export function helpIn({ hints, usedFinish, sawAnswer }: Game): Help {
  return { hints, usedFinish, sawAnswer };
}

export function madeMoves({ moves, step }: Game): Solution {
  return step === moves.length ? moves : moves.slice(0, step);
}

/** Puts `moves` in place of those that were undone, ready to be made. */
export function continued(game: Game, moves: Solution): Game {
  return { ...game, moves: madeMoves(game).concat(moves) };
}

export function clampStep(step: number, moves: Solution): number {
  return Math.max(0, Math.min(moves.length, step));
}
