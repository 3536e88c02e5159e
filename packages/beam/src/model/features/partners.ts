import { DENSE_COUNT, PADDED_COUNT } from "../../kernel/grid.ts";
import type { Feature, Part } from "../feature.ts";
import { gapTrends } from "../gap-trends.ts";
import { GAPS, NEAR_GAPS } from "../sizes.ts";

const GAP: Part = ["GAP", 2 * GAPS];

/** By axis: how far apart two tiles lie that belong side by side; and the same for twins. */
export const partners: Feature = {
  name: "partners",
  groups: [GAP, ["TWIN_GAP", 2 * NEAR_GAPS]],
  trends: gapTrends(GAP),
  // By the difference of two cells: a table of zeros, then one for each group and axis.
  entries: 5 * 2 * PADDED_COUNT,
  tables: [["TABLE_OF", 8 * DENSE_COUNT]],
};
