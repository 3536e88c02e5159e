import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";

/**
 * Draws the blank to the leader's wrong cells that lie furthest from the blank's home. Nothing else would lead it back
 * across solved tiles to a few that it has left behind. The settings say how strongly.
 */
export function stragglers({ paddedCount }: Grid): Feature {
  return { name: "stragglers", tables: [["STEPS", 2 * paddedCount]] };
}
