import type { Shape } from "../puzzle.ts";

/** The directions are up, left, down and right, so the odd ones run along a row. */
export const DOWN = 2;
const ROW_STEPS: readonly number[] = [-1, 0, 1, 0];
const COLUMN_STEPS: readonly number[] = [0, -1, 0, 1];

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The cell next to each, at `4 * cell + direction`, or -1 off the board. */
export function neighboursOf({ height, width }: Shape): Int32Array {
  const neighbours = new Int32Array(4 * height * width);
  for (let index = 0; index < neighbours.length; index++) {
    const row = Math.floor((index >> 2) / width) + ROW_STEPS[index & 3];
    const column = ((index >> 2) % width) + COLUMN_STEPS[index & 3];
    neighbours[index] = row >= 0 && row < height && column >= 0 && column < width ? row * width + column : -1;
  }
  return neighbours;
}
