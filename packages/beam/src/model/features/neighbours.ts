import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { gapTrends } from "../gap-trends.ts";
import { pairSizes } from "../pair-sizes.ts";
import { GAPS, NEAR_GAPS } from "../sizes.ts";

/** By axis: how far apart two tiles belong that lie side by side; and how near they could, given their twins. */
export function neighbours(grid: Grid): Feature {
  return {
    name: "neighbours",
    groups: [
      ["GAP", 2 * GAPS],
      ["NEAREST_GAP", 2 * NEAR_GAPS],
    ],
    trends: gapTrends("neighbours.GAP"),
    ...pairSizes(grid, 1),
  };
}
