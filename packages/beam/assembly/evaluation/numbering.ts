// How several features number places and offsets. The counts are in src/model/sizes.ts.
import { DENSE_BITS, DENSE_COUNT, FIRST_DENSE } from "../../src/kernel/grid";
import { apart, clamp, columnOf, corner, labelOf, nextDense, rowOf } from "../geometry";

export function gap(along: i32, across: i32): i32 {
  return (clamp(along, 7) + 7) * 6 + min(abs(across), 5);
}

export function nearGap(along: i32, across: i32): i32 {
  return (clamp(along, 4) + 4) * 4 + min(abs(across), 3);
}

/** The last three lines, the first two, and one class for all between. */
function band(line: i32, last: i32): i32 {
  const fromEnd = last - line;
  return fromEnd === 0 ? 0 : line === 0 ? 5 : fromEnd === 1 ? 1 : line === 1 ? 4 : fromEnd === 2 ? 2 : 3;
}

export function zoneOf(dense: i32): i32 {
  return band(rowOf(dense), rowOf(corner())) * 6 + band(columnOf(dense), columnOf(corner()));
}

/** The bytes of a table over two tiles, and a pair's offset in it. */
export const PAIR_TABLE_BYTES = 2 * DENSE_COUNT * DENSE_COUNT;

export function pairOf(first: i32, second: i32): i32 {
  return (first << (DENSE_BITS + 1)) + (second << 1);
}

/** For each two labels: the gap between their homes that comes nearest to `reach` cells along the axis. */
export function writeLabelGaps(table: i32, axis: i32, reach: i32): void {
  memory.fill(table, 255, PAIR_TABLE_BYTES);
  for (let a = FIRST_DENSE; a < corner(); a = nextDense(a)) {
    for (let b = FIRST_DENSE; b < corner(); b = nextDense(b)) {
      const along = apart(a, b, axis) - reach;
      const across = apart(a, b, axis ^ 1);
      const best = table + pairOf(labelOf(a), labelOf(b));
      // Twins get the gap of a home with itself, which no other pair has.
      const miss = a === b ? 0 : 1 + along * along + across * across;
      if (miss < i32(load<u8>(best))) store<u16>(best, miss | (nearGap(along + 1, across) << 8));
    }
  }
}

export function labelGap(table: i32, a: i32, b: i32): i32 {
  return load<u8>(table + pairOf(labelOf(a), labelOf(b)), 1);
}
