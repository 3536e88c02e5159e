import { type Board, lowerBoundOf, metricOf } from "@slidewise/core";
import { countArrangements, repeatsOften } from "./puzzle.ts";

/** Even an easy board waits this long for its code to be compiled. */
const START_MS = 20;
/** Cells written a millisecond, by a search that visits every position. */
const CELLS_PER_MS = 2e6;
/** Up to this many cells, tables that take about this long to build prove nearly any board. */
const SMALL_CELLS = 16;
const SMALL_MS = 2000;

/**
 * `expectedProofMs(board)` is a guess at how long `exact` needs from a cold start, for sharing out a time limit. It is
 * often out by a factor of ten either way. It does not search.
 */
export function expectedProofMs(board: Board): number {
  const { tiles } = board;
  // How far the static bound rises for each tenfold of the time, as seen on shuffled and lightly scrambled boards.
  const tenfold = metricOf(board) === "tiles" ? (repeatsOften(tiles) ? 10 : 15) : tiles.length <= 16 ? 7 : 4.7;
  const byDepth = 10 ** (lowerBoundOf(board) / tenfold);
  const byPositions = (countArrangements(tiles) * tiles.length) / CELLS_PER_MS;
  return START_MS + Math.min(byDepth, byPositions, tiles.length <= SMALL_CELLS ? SMALL_MS : Infinity);
}
