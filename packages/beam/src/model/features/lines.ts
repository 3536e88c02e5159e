import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { pairSizes } from "../pair-sizes.ts";
import { NEAR_GAPS } from "../sizes.ts";

/** By axis: how far two tiles that lie two cells apart miss belonging so; the same given twins; and for three cells. */
export function lines(grid: Grid): Feature {
  return {
    name: "lines",
    groups: [
      ["SECOND_GAP", 2 * NEAR_GAPS],
      ["NEAREST_SECOND_GAP", 2 * NEAR_GAPS],
      ["THIRD_GAP", 2 * NEAR_GAPS],
    ],
    ...pairSizes(grid, 2),
  };
}
