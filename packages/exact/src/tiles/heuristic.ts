/** A lower bound on the single-tile moves to the goal, kept up as a search moves and backs up. */
export interface Heuristic {
  readonly initial: number;
  /** How many tried moves make a unit of work. */
  readonly movesPerWork: number;
  /** Follows a move that the board already shows, if the bound after it is at most `allowed`. Otherwise nothing changes. */
  tryMove(tile: number, from: number, to: number, direction: number, allowed: number): boolean;
  /** Takes back the latest move that was followed. */
  undo(tile: number, from: number, to: number, direction: number): void;
}
