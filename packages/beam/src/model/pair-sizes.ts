import { type Grid, NARROW_SIDE } from "../kernel/grid.ts";
import { MOST_LABELS } from "../kernel/layout.ts";
import type { Feature } from "./feature.ts";
import { NEAR_GAPS } from "./sizes.ts";

/** What `assembly/evaluation/pairs.ts` needs for pairs at so many reaches, on both axes. */
export function pairSizes(grid: Grid, reaches: number): Pick<Feature, "entries" | "tables"> {
  const merged = grid.longestSide > NARROW_SIDE ? 0 : grid.denseCount ** 2;
  return {
    entries: 2 * reaches * (4 * grid.paddedCount + NEAR_GAPS + 1),
    tables: [["PAIRS", 4 * reaches * (MOST_LABELS ** 2 + merged)]],
  };
}
