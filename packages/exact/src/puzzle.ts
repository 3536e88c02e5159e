import { BLANK, type Board, distanceBetween, goalOf, type Metric } from "@slidewise/core";

export interface Shape {
  readonly height: number;
  readonly width: number;
}

/** A board and its goal, with the labels renumbered from 1 in the goal's order, so that they can index an array. */
export interface Puzzle extends Shape {
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
}

export function puzzleOf(board: Board): Puzzle {
  return puzzleBetween(board.height, board.width, board.tiles, goalOf(board).tiles);
}

export function puzzleBetween(
  height: number,
  width: number,
  tiles: readonly number[],
  goal: readonly number[],
): Puzzle {
  const numbers = new Map([[BLANK, BLANK]]);
  for (const label of goal) if (!numbers.has(label)) numbers.set(label, numbers.size);
  const renumber = (label: number): number => numbers.get(label) as number;
  return { height, width, tiles: tiles.map(renumber), goal: goal.map(renumber) };
}

/** Each label's cells in the goal. */
export function homesOf({ goal }: Puzzle): number[][] {
  const homes = Array.from({ length: Math.max(...goal) + 1 }, (): number[] => []);
  for (const [cell, label] of goal.entries()) homes[label].push(cell);
  return homes;
}

/** The first length from `bound` on that a solution can have. In tiles, each move changes the colour of the blank's cell. */
export function leastLength({ width, tiles, goal }: Puzzle, metric: Metric, bound: number): number {
  if (metric === "slides") return bound;
  return bound + ((bound + distanceBetween(width, tiles.indexOf(BLANK), goal.indexOf(BLANK))) % 2);
}

/** How many positions the tiles can be put in, reachable or not. */
export function countArrangements(tiles: readonly number[]): number {
  const seen = new Map<number, number>();
  let arrangements = 1;
  for (const [cell, tile] of tiles.entries()) {
    const equals = (seen.get(tile) ?? 0) + 1;
    seen.set(tile, equals);
    arrangements *= (cell + 1) / equals;
  }
  return arrangements;
}

/** Whether a label has two tiles or more, on average. */
export function repeatsOften(tiles: readonly number[]): boolean {
  return new Set(tiles).size <= tiles.length / 2;
}
