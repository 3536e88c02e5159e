import { CODES } from "../../kernel/codes.ts";
import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { BEARINGS, CORNER_PAIRS } from "../sizes.ts";

/** The last moves place the tiles beside the blank's home. For pairs of those: from which sides the two must come. */
export function cornerPairs(grid: Grid): Feature {
  return {
    name: "cornerPairs",
    groups: [["PAIR", CORNER_PAIRS * BEARINGS ** 2]],
    entries: CORNER_PAIRS * BEARINGS ** 2,
    tables: [
      ["BEARING_OF", CODES],
      ["IS_READ", grid.denseCount],
    ],
  };
}
