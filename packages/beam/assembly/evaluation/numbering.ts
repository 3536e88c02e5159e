// How several features number places and offsets. The counts are in src/model/sizes.ts.
import { clamp, columnOf, corner, rowOf } from "../geometry";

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
