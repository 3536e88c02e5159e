import { CODES, SPOTS } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { HALF_BOX_KEYS, MOTIF_ENTRIES, MOTIF_VIEWS, MOTIF_WEIGHTS } from "../sizes.ts";

/**
 * A weight for each way that a few nearby tiles can point home: as they lie on the board, and as they belong in the goal.
 * A step changes too many of them to keep up, so they are only read in a review.
 */
export const motifs: Feature = {
  name: "motifs",
  catalogue: MOTIF_VIEWS * MOTIF_WEIGHTS,
  // For each view: how much its boxes count, and how much its trios.
  dials: [["GAINS", 2 * MOTIF_VIEWS]],
  tables: [
    ["KEYS", 2 * 3 * 4 * CODES],
    ["IMAGES", 2 * 4 * HALF_BOX_KEYS],
    ["MEMO", MOTIF_VIEWS * MOTIF_ENTRIES],
  ],
  threadTables: [["CODE_BY_HOME", SPOTS]],
};
