import { CODES } from "../../kernel/codes.ts";
import type { Feature } from "../feature.ts";
import { OCCUPANT_SIGHT, OCCUPANT_WAYS } from "../sizes.ts";

/** The way home of each tile, together with that of its occupant: the tile that lies on its home. */
export const occupants: Feature = {
  name: "occupants",
  // A pair's eight mirror images share a weight.
  groups: [["PAIR", ((OCCUPANT_SIGHT + 1) * (OCCUPANT_SIGHT + 2) * OCCUPANT_WAYS) / 2]],
  entries: (OCCUPANT_WAYS + 1) ** 2,
  tables: [["WAY_OF", CODES]],
};
