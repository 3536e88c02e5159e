import type { Grid } from "../../kernel/grid.ts";
import type { Feature, Slot } from "../feature.ts";

function lane(reach: number, across: number): Slot[] {
  const slots = Array.from({ length: 2 * reach + 1 }, (_, index): Slot => [index - reach, across]);
  return slots.filter(([along]) => along || across);
}

/** A network that reads the cells round the blank, afresh for each position. */
function windowOf(grid: Grid, slots: readonly Slot[]): Feature {
  // A list for each blank and heading: its end, then an item for each slot in sight.
  return { name: "window", network: { slots, axes: 2 }, tables: [["LISTS", 4 * grid.paddedCount * 128]] };
}

/** The cells that the next slide can push, and the nearer ones beside them. */
export function slideWindow(grid: Grid): Feature {
  return windowOf(grid, [...lane(6, 0), ...lane(3, -1), ...lane(3, 1)]);
}

/** The cells up to three steps away. The last two slots see no cell: they mark the way that the blank has come. */
export function stepWindow(grid: Grid): Feature {
  const diamond = [-3, -2, -1, 0, 1, 2, 3].flatMap((across) => lane(3 - Math.abs(across), across));
  return windowOf(grid, [...diamond, [-9, 0], [9, 0]]);
}
