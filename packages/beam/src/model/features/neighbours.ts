import { DENSE_COUNT } from "../../kernel/grid.ts";
import type { Feature, Part } from "../feature.ts";
import { gapTrends } from "../gap-trends.ts";
import { GAPS, NEAR_GAPS } from "../sizes.ts";

const GAP: Part = ["GAP", 2 * GAPS];

/** By axis: how far apart two tiles belong that lie side by side; and how near they could, given their twins. */
export const neighbours: Feature = {
  name: "neighbours",
  groups: [GAP, ["NEAREST_GAP", 2 * NEAR_GAPS]],
  trends: gapTrends(GAP),
  entries: 2 * DENSE_COUNT * DENSE_COUNT,
  tables: [["LABEL_GAPS", 2 * DENSE_COUNT * DENSE_COUNT]],
};
