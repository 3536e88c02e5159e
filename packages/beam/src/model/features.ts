import type { Grid } from "../kernel/grid.ts";
import type { Feature } from "./feature.ts";
import { blank } from "./features/blank.ts";
import { blocks } from "./features/blocks.ts";
import { crossings } from "./features/crossings.ts";
import { lines } from "./features/lines.ts";
import { neighbours } from "./features/neighbours.ts";
import { parity } from "./features/parity.ts";
import { partners } from "./features/partners.ts";
import { shift } from "./features/shift.ts";

/** The features of every model. The parameters' order, the kernel's tables and its sums all follow from a model's list. */
export function commonFeatures(grid: Grid): Feature[] {
  return [shift(grid), neighbours(grid), partners(grid), lines(grid), blank(grid), parity, crossings, blocks(grid)];
}
