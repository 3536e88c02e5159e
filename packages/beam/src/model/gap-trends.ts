import { fixedTrend, type Trend } from "./feature.ts";
import { GAPS } from "./sizes.ts";

/** How far a gap is from that of two tiles side by side. */
function missOf(index: number): number {
  return Math.hypot(Math.floor((index % GAPS) / 6) - 8, index % 6);
}

function partingOn(axis: number): (index: number) => number {
  return (index) => (Math.floor(index / GAPS) === axis && missOf(index) ? 0.5 + Math.min(3, missOf(index)) : 0);
}

/** For a group of gaps by axis: a charge for any miss on each axis, and one that grows with the miss. */
export function gapTrends(group: string): Trend[] {
  return [
    fixedTrend("rows", group, partingOn(0)),
    fixedTrend("columns", group, partingOn(1)),
    fixedTrend("miss", group, missOf),
  ];
}
