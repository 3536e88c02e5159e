import { BLANK, type Board, legalMoves, movesAlong, withRules } from "@slidewise/core";

/** The way the tiles go, which is opposite to the way the blank goes. */
export type Direction = "left" | "right" | "up" | "down";

/** The tiles that a player can push: all in the blank's row and column, whatever a push costs. */
export function pushableCells(board: Board): number[] {
  return legalMoves(withRules(board, { metric: "slides" }));
}

/** The moves that pushing `cell` makes, in the board's metric. None if it cannot be pushed. */
export function movesOfPush(board: Board, cell: number): number[] {
  return pushableCells(board).includes(cell) ? movesAlong(board, [cell]) : [];
}

/** The cell must share a line with the blank. */
export function directionOf({ width, tiles }: Board, cell: number): Direction {
  const offset = cell - tiles.indexOf(BLANK);
  if (Math.abs(offset) < width) return offset > 0 ? "left" : "right";
  return offset > 0 ? "up" : "down";
}

/** The cell whose push slides `count` tiles in `direction`, or as many as there are. */
export function cellToward(board: Board, direction: Direction, count: number): number | undefined {
  const cells = pushableCells(board).filter((cell) => directionOf(board, cell) === direction);
  if (direction === "right" || direction === "down") cells.reverse();
  return cells[Math.min(count, cells.length) - 1];
}

/** "row 2, column 3". */
export function describeCell({ width }: Board, cell: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}
