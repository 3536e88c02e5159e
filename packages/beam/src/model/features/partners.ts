import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { gapTrends } from "../gap-trends.ts";
import { GAPS, NEAR_GAPS } from "../sizes.ts";

/** By axis: how far apart two tiles lie that belong side by side; and the same for twins. */
export function partners(grid: Grid): Feature {
  return {
    name: "partners",
    groups: [
      ["GAP", 2 * GAPS],
      ["TWIN_GAP", 2 * NEAR_GAPS],
    ],
    trends: gapTrends("partners.GAP"),
    // By the difference of two cells: a table of zeros, then one for each group and axis.
    entries: 5 * 2 * grid.paddedCount,
    tables: [["TABLE_OF", 8 * grid.denseCount]],
  };
}
