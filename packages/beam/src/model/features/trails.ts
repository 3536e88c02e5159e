import type { Feature } from "../feature.ts";

/**
 * A charge on each step between a tile and its home, which the search sets. A line of tiles that is one step off
 * otherwise costs little, since one slide mends it, and on a large board a beam can lay such trails for ever.
 */
export const trails: Feature = { name: "trails" };
