import { DENSE_COUNT } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { NEAR_GAPS } from "../sizes.ts";

/** By axis: how far two tiles that lie two cells apart miss belonging so; the same given twins; and for three cells. */
export const lines: Feature = {
  name: "lines",
  groups: [
    ["SECOND_GAP", 2 * NEAR_GAPS],
    ["NEAREST_SECOND_GAP", 2 * NEAR_GAPS],
    ["THIRD_GAP", 2 * NEAR_GAPS],
  ],
  entries: 4 * DENSE_COUNT * DENSE_COUNT,
  tables: [["LABEL_GAPS", 2 * DENSE_COUNT * DENSE_COUNT]],
};
