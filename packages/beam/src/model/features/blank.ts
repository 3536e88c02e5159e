import { PADDED_COUNT } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { ZONES } from "../sizes.ts";

/** The blank's zone, by axis. */
export const blank: Feature = { name: "blank", groups: [["ZONE", 2 * ZONES]], entries: 2 * PADDED_COUNT };
