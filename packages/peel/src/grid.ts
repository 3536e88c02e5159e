import { MAX_SIDE } from "@slidewise/core";

/** The search lays the board out on a grid with walls all round, and names a cell by its padded index. */
const SHIFT = 32 - Math.clz32(MAX_SIDE);
export const STRIDE = 1 << SHIFT;
export const PADDED_COUNT = (MAX_SIDE + 2) * STRIDE;

/** Right, left, down and up. A heading is an index into it, and `heading ^ 1` is the way back. */
export const STEPS: readonly number[] = [1, -1, STRIDE, -STRIDE];

export function paddedAt(row: number, column: number): number {
  return (row + 1) * STRIDE + column;
}

export function rowOf(padded: number): number {
  return (padded >> SHIFT) - 1;
}

export function columnOf(padded: number): number {
  return padded & (STRIDE - 1);
}

/** The cells must share a line. */
export function headingOf(from: number, to: number): number {
  return (rowOf(from) === rowOf(to) ? 0 : 2) + (to < from ? 1 : 0);
}
