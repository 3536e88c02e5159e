import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { ZONES } from "../sizes.ts";

/** The blank's zone, by axis. */
export function blank(grid: Grid): Feature {
  return { name: "blank", groups: [["ZONE", 2 * ZONES]], entries: 2 * grid.paddedCount };
}
