import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";

/**
 * A height for each cell of the blank. Tiles mostly want the middle, so the blank gains by going outward, and on a large
 * board a beam would never pay to come back. This is the potential that best cancels such gains in the leader, by
 * relaxing a Poisson problem. It leaves the gains of going round in loops.
 */
export function potential({ paddedCount }: Grid): Feature {
  return {
    name: "potential",
    tables: [
      ["HEIGHTS", 4 * paddedCount],
      ["PULLS", 4 * paddedCount],
    ],
  };
}
