import type { Grid } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { DETECTORS } from "../sizes.ts";

/** A network that reads each 2x2 block, walls included. */
export function blocks(grid: Grid): Feature {
  return {
    name: "blocks",
    network: {
      slots: [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ],
      axes: 1,
    },
    // They adjust its outputs for a block's row and for its column: half in the wall, beside it, or further in.
    phaseWeights: [["EDGES", 2 * 3 * DETECTORS]],
    // Room for both of the readings that tiles make.
    tables: [["OUTPUTS_OF", 2 * 2 * DETECTORS * grid.paddedCount]],
    threadTables: [["MEMO", 8 << 14]],
  };
}
