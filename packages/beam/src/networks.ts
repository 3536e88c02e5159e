// What the two networks see: which cells, and what of each.
import type { Frame } from "./frame.ts";
import { WINDOW_ROWS, WINDOW_SLOT_BYTES, WINDOW_SLOTS } from "./layout.ts";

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
  for (let slot = 0; slot < WINDOW_SLOTS; slot++) {
    const along = WINDOW[slot][0];
    const across = WINDOW[slot][1];
    const row = rowOf[blank] + (axis ? along : across);
    const column = columnOf[blank] + (axis ? across : along);
    const outside = Math.max(-row, row + 1 - height, -column, column + 1 - width);
    if (outside > (along && across ? 0 : 1)) continue;
    entries.push(WINDOW_ROWS + (axis * WINDOW_SLOTS + slot) * WINDOW_SLOT_BYTES + (row + 1) * stride + column + 1);
  }
  return entries;
}
