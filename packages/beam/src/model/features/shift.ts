import { DENSE_COUNT, LONGEST_SIDE, PADDED_COUNT } from "../../kernel/grid.ts";
import type { Feature, Part } from "../feature.ts";
import { SPANS, ZONES } from "../sizes.ts";

/** A tile's rows and columns from its home, and from the nearest home with its label. */
const SHIFT: Part = ["SHIFT", LONGEST_SIDE ** 2];
const NEAREST_SHIFT: Part = ["NEAREST_SHIFT", LONGEST_SIDE ** 2];
/** A tile's row with its home's, and its column likewise; each counted from both ends. */
export const ROW_SPAN: Part = ["ROW_SPAN", 2 * SPANS];
export const COLUMN_SPAN: Part = ["COLUMN_SPAN", 2 * SPANS];

const rowsOf = (index: number): number => Math.floor(index / LONGEST_SIDE);
const columnsOf = (index: number): number => index % LONGEST_SIDE;
const squareOf = (index: number): number => rowsOf(index) ** 2 + columnsOf(index) ** 2;

/** Each tile's way home. */
export const shift: Feature = {
  name: "shift",
  groups: [
    SHIFT,
    NEAREST_SHIFT,
    // How far a tile is from its home along its run of twins, by five classes of that run's length.
    ["ALONG_TWINS", 5 * LONGEST_SIDE],
    ROW_SPAN,
    COLUMN_SPAN,
    // The zone of a home whose tile is away, and of a place with a wrong label.
    ["AWAY", ZONES],
    ["WRONG_LABEL", ZONES],
  ],
  trends: [
    ["power", SHIFT, (index) => squareOf(index) ** 0.7],
    ["square", SHIFT, (index) => squareOf(index) / 4],
    ["rows", SHIFT, rowsOf],
    ["columns", SHIFT, columnsOf],
    ["nearest", NEAREST_SHIFT, (index) => Math.sqrt(squareOf(index))],
    ["nearestSquare", NEAREST_SHIFT, (index) => squareOf(index) / 4],
  ],
  entries: DENSE_COUNT * PADDED_COUNT,
};
