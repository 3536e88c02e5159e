// What the two networks see: which cells, and what of each.
import { clamp } from "./features.ts";
import type { Frame } from "./frame.ts";
import { HOLE, WINDOW_ROWS, WINDOW_SLOT_BYTES, WINDOW_SLOTS } from "./layout.ts";

/** A code tells a tile's way home, clipped to this many rows and columns. */
export const SIGHT = 5;
export const SIDE = 2 * SIGHT + 1;
const FIRST_CODE = HOLE + 1;

export function codeOf(rows: number, columns: number): number {
  return FIRST_CODE + (clamp(rows, SIGHT) + SIGHT) * SIDE + clamp(columns, SIGHT) + SIGHT;
}

export type Offset = readonly [along: number, across: number];

function lane(reach: number, across: number): Offset[] {
  return Array.from({ length: 2 * reach + 1 }, (_, index): Offset => [index - reach, across]);
}

/** The cells that the next move can push, and the nearer ones beside them. */
export const WINDOW: readonly Offset[] = [...lane(6, 0).filter(([along]) => along), ...lane(3, -1), ...lane(3, 1)];

export const BLOCK: readonly Offset[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** The kernel's entries for the window of one blank and axis. Of the walls, it sees the nearest each way. */
export function windowEntries(
  { height, width, stride, rowOf, columnOf }: Frame,
  blank: number,
  axis: number,
): number[] {
  const entries: number[] = [];
  WINDOW.forEach(([along, across], slot) => {
    const row = rowOf[blank] + (axis ? along : across);
    const column = columnOf[blank] + (axis ? across : along);
    const outside = Math.max(-row, row + 1 - height, -column, column + 1 - width);
    if (outside > (along && across ? 0 : 1)) return;
    entries.push(WINDOW_ROWS + (axis * WINDOW_SLOTS + slot) * WINDOW_SLOT_BYTES + (row + 1) * stride + column + 1);
  });
  return entries;
}
