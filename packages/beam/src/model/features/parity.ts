import { type Feature, fixedTrend } from "../feature.ts";

const LEVELS = 16;

/** How far it is to the cheapest trade of twins that would make the homes solvable. */
export const parity: Feature = {
  name: "parity",
  groups: [["REPAIR", LEVELS]],
  trends: [fixedTrend("root", "parity.REPAIR", (level) => 3 * Math.sqrt(level))],
  entries: LEVELS,
};
