/** The label of the empty cell. */
export const BLANK = 0;

/** In a goal, a cell where anything may end, the blank included. A goal that has some is a stage. */
export const ANY = -1;

/** What one move is. In `slides` it pushes any number of tiles along a line, and in `tiles` just one. */
export type Metric = "slides" | "tiles";

/**
 * A position: `{ height: 2, width: 2, tiles: [1, 2, 0, 3] }` is one move from its goal.
 *
 * `tiles` runs row by row. Labels are positive integers, equal labels are interchangeable, and one cell is `BLANK`.
 * Both sides are 2 to 32. A board carries its rules, which `withRules` sets. Without them they are the contest's.
 */
export interface Board {
  readonly height: number;
  readonly width: number;
  readonly tiles: readonly number[];
  /** The tiles as they are to end, or `ANY`. By default they are sorted, with the blank last. Read it with `goalOf`. */
  readonly goal?: readonly number[];
  /** `slides` by default. Read it with `metricOf`. */
  readonly metric?: Metric;
}

/** The cells clicked, in order, each as `row * width + column` counted from 0. */
export type Solution = readonly number[];

/** Another position of the same size, under the same rules. */
export function withTiles({ height, width, goal, metric }: Board, tiles: readonly number[]): Board {
  return { height, width, tiles, ...(goal && { goal }), ...(metric && { metric }) };
}

export function sortedTiles(tiles: readonly number[]): number[] {
  return [...tiles.filter((tile) => tile > BLANK).sort((a, b) => a - b), BLANK];
}

export function sameTiles(some: readonly number[], others: readonly number[]): boolean {
  return some.every((tile, cell) => tile === others[cell]);
}

/** The goal as a board: by default the labels in ascending order, with the blank last. For a stage, see `solvedOf`. */
export function goalOf(board: Board): Board {
  return withTiles(board, board.goal ?? sortedTiles(board.tiles));
}

/** The first cell that is not as the goal asks, or -1. */
export function firstWrongCell(board: Board): number {
  return (board.goal ?? sortedTiles(board.tiles)).findIndex((tile, cell) => tile !== ANY && tile !== board.tiles[cell]);
}

export function isSolved(board: Board): boolean {
  return firstWrongCell(board) < 0;
}

/** Whether the goal has the blank in the last cell, as the contest's and every `standardForm` have. */
export function endsInLastCell({ goal }: Board): boolean {
  return !goal || goal[goal.length - 1] === BLANK;
}

export function metricOf(board: Pick<Board, "metric">): Metric {
  return board.metric ?? "slides";
}

/** The rows plus the columns between two cells. */
export function distanceBetween(width: number, from: number, to: number): number {
  return Math.abs(Math.floor(from / width) - Math.floor(to / width)) + Math.abs((from % width) - (to % width));
}
