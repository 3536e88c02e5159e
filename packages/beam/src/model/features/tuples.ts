import { CODES } from "../../kernel/codes.ts";
import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { HALF_BOX_KEYS, TUPLE_ENTRIES, TUPLE_VIEWS, TUPLE_WEIGHTS } from "../sizes.ts";

/**
 * A weight for each way that a few nearby tiles can point home: as they lie on the board, and as they belong in the goal.
 * A step changes too many of them to keep up, so they are only read in a periodic evaluation.
 */
export function tuples(grid: Grid): Feature {
  return {
    name: "tuples",
    staticWeights: TUPLE_VIEWS * TUPLE_WEIGHTS,
    // For each view: how much its boxes count, and how much its trios.
    phaseWeights: [["GAINS", 2 * TUPLE_VIEWS]],
    tables: [
      ["KEYS", 2 * 3 * 4 * CODES],
      ["IMAGES", 2 * 4 * HALF_BOX_KEYS],
      ["MEMO", TUPLE_VIEWS * TUPLE_ENTRIES],
    ],
    threadTables: [["CODE_BY_HOME", grid.denseCount]],
  };
}
