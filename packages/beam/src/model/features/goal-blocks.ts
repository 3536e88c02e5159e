import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { DETECTORS } from "../sizes.ts";
import { blocks } from "./blocks.ts";

/** The network of `blocks` as the goal sees the board: it reads each four tiles that belong in a 2x2 block. */
export function goalBlocks(grid: Grid): Feature {
  return {
    name: "goalBlocks",
    network: blocks(grid).network,
    // They adjust its outputs for a goal block's row and for its column: two classes at one wall, three at the other, or inside.
    phaseWeights: [["EDGES", 2 * 6 * DETECTORS]],
    tables: [["OUTPUTS_OF", 2 * 2 * DETECTORS * grid.denseCount]],
    threadTables: [["MEMO", 8 << 14]],
  };
}
