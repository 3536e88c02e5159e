import { type Grid, NARROW_SIDE } from "../../kernel/grid.ts";
import { MOST_LABELS } from "../../kernel/layout.ts";
import { type Feature, fixedTrend, type Group } from "../feature.ts";
import { LINE_BUCKETS, TWIN_CLASSES, ZONES } from "../sizes.ts";

const bucketOf = (lines: number): number => Math.min(lines, LINE_BUCKETS - 1);

/** A span is an unordered pair of lines. This many have both before a line. */
export const spansBefore = (line: number): number => (line * (line + 1)) / 2;

export function linesOfSpan(span: number): [near: number, far: number] {
  const far = Math.floor((Math.sqrt(8 * span + 1) - 1) / 2);
  return [span - spansBefore(far), far];
}

/** Each tile's way home. */
export function shift({ longestSide: side, denseCount, paddedCount }: Grid): Feature {
  const rowsOf = (index: number): number => Math.floor(index / side);
  const columnsOf = (index: number): number => index % side;
  const squareOf = (index: number): number => rowsOf(index) ** 2 + columnsOf(index) ** 2;
  const clipped = (index: number): number => bucketOf(rowsOf(index)) * LINE_BUCKETS + bucketOf(columnsOf(index));
  const spans = spansBefore(side);
  const clippedSpan = (index: number): number => {
    const [near, far] = linesOfSpan(index % spans).map(bucketOf);
    return (index < spans ? 0 : spansBefore(LINE_BUCKETS)) + spansBefore(far) + near;
  };
  const groups: Group[] = [
    // A tile's rows and columns from its home, and from the nearest home with its label.
    ["SHIFT", side ** 2, clipped],
    ["NEAREST_SHIFT", side ** 2, clipped],
    // How far a tile is from its home along its run of twins, by that run's length.
    ["ALONG_TWINS", TWIN_CLASSES * side, clipped],
    // A tile's row with its home's, and its column likewise; each counted from both ends.
    ["ROW_SPAN", 2 * spans, clippedSpan],
    ["COLUMN_SPAN", 2 * spans, clippedSpan],
    // The zone of a home whose tile is away, and of a place with a wrong label.
    ["AWAY", ZONES],
    ["WRONG_LABEL", ZONES],
  ];
  return {
    name: "shift",
    groups,
    trends: [
      fixedTrend("power", "shift.SHIFT", (index) => squareOf(index) ** 0.7),
      fixedTrend("square", "shift.SHIFT", (index) => squareOf(index) / 4),
      fixedTrend("rows", "shift.SHIFT", rowsOf),
      fixedTrend("columns", "shift.SHIFT", columnsOf),
      fixedTrend("nearest", "shift.NEAREST_SHIFT", (index) => Math.sqrt(squareOf(index))),
      fixedTrend("nearestSquare", "shift.NEAREST_SHIFT", (index) => squareOf(index) / 4),
    ],
    // By two ways, by home, by cell, by run and by each axis's two lines.
    entries: 6 * paddedCount + (TWIN_CLASSES + 2 * side) * side,
    tables: [
      ["NEAREST_TWIN", 2 * MOST_LABELS * paddedCount],
      ["MERGED", side > NARROW_SIDE ? 0 : 2 * denseCount * paddedCount],
    ],
  };
}
