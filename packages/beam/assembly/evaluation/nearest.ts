// What the features know of twins: the nearest home with a tile's label, and the nearest gap between two labels' homes.
// Without twins, or with more labels than these tables hold, a tile's own home stands in.
import { LABEL_COUNT, MOST_LABELS } from "../../src/kernel/layout";
import {
  apart,
  corner,
  labelNumberOf,
  labelOf,
  nextDense,
  nextTwin,
  paddedOf,
  register,
  squaredDistance,
} from "../geometry";
import { FIRST_DENSE, PADDED_COUNT } from "../grid";
import { shift } from "../model.generated";
import { nearGap } from "./numbering";

export const LABEL_GAP_BYTES = 2 * MOST_LABELS * MOST_LABELS;

function nearestEntry(home: i32, cell: i32): i32 {
  return shift.NEAREST_TWIN + ((inline.always(labelNumberOf(home)) * PADDED_COUNT + cell) << 1);
}

export function nearestTwin(home: i32, cell: i32): i32 {
  return register(LABEL_COUNT) ? i32(load<u16>(inline.always(nearestEntry(home, cell)))) : home;
}

export function writeNearestTwins(): void {
  for (let label = FIRST_DENSE; label <= corner(); label = nextDense(label)) {
    if (labelOf(label) !== label) continue;
    for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
      const cell = paddedOf(dense);
      let nearest = label;
      for (let twin = nextTwin(label); twin !== label; twin = nextTwin(twin)) {
        if (squaredDistance(twin, cell) < squaredDistance(nearest, cell)) nearest = twin;
      }
      store<u16>(nearestEntry(label, cell), nearest);
    }
  }
}

function labelPairOf(a: i32, b: i32): i32 {
  return inline.always((labelNumberOf(a) * MOST_LABELS + labelNumberOf(b)) << 1);
}

/** For each two labels: how near the gap between two of their homes comes to `reach` cells along the axis, and that gap. */
export function writeLabelGaps(table: i32, axis: i32, reach: i32): void {
  memory.fill(table, 0, 2 * MOST_LABELS * (register(LABEL_COUNT) + 1));
  for (let a = FIRST_DENSE; a <= corner(); a = nextDense(a)) {
    for (let b = FIRST_DENSE; b <= corner(); b = nextDense(b)) {
      if (!labelOf(a) || !labelOf(b)) continue;
      const along = apart(a, b, axis) - reach;
      const across = apart(a, b, axis ^ 1);
      const best = table + labelPairOf(a, b);
      // Twins get the gap of a home with itself, which no other pair has.
      const nearness = a === b ? 255 : max(1, 254 - along * along - across * across);
      if (nearness > i32(load<u8>(best))) store<u16>(best, nearness | ((1 + nearGap(along + 1, across)) << 8));
    }
  }
}

/** The number of the near gap, plus 1. With a wall or a hole it is 0. */
export function labelGap(table: i32, a: i32, b: i32): i32 {
  return load<u8>(table + inline.always(labelPairOf(a, b)), 1);
}
