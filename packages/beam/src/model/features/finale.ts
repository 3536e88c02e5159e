import { CODES } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { BEARINGS, FINALE_PAIRS } from "../sizes.ts";

/** The last moves place the tiles beside the blank's home. For pairs of those: from which sides the two must come. */
export const finale: Feature = {
  name: "finale",
  groups: [["PAIR", FINALE_PAIRS * BEARINGS ** 2]],
  entries: FINALE_PAIRS * BEARINGS ** 2,
  tables: [["BEARING_OF", CODES]],
};
