// Above the contest's size, who searches: the beam over the whole board, or peel a block at a time.
import { matchTiles } from "@slidewise/assignment";
import { type Board, CONTEST_SIDE, distanceBetween, metricOf } from "@slidewise/core";

/** Past this side the beam leaves tiles behind too often: in tiles, and in slides on a board two cells wide. */
const SAFE_SIDE = 13;
/** Past this many cells it leaves single tiles behind among equal ones. */
const MOST_CELLS_WITH_TWINS = 420;
/** A board is lightly scrambled if its tiles are at most this far from home, on average. */
const LIGHT_DISTANCE = 1;
/** For each step that the tiles are from home, the limit in which the beam's first answer in slides is all but sure. */
const MS_PER_STEP = 0.22;
/** The beam gives up if it has no answer after this share of the time, so that peel has the rest. */
export const GIVE_UP = 0.45;
/** Up to this shorter side, longer windows pay. */
const THIN_SIDE = 8;

export function suitsBeam(board: Board, limitMs: number): boolean {
  const { height, width, tiles } = board;
  if (Math.max(height, width) <= SAFE_SIDE) return true;
  const homes = matchTiles(board);
  const steps = homes.reduce((sum, home, cell) => sum + distanceBetween(width, cell, home), 0);
  if (steps <= LIGHT_DISTANCE * tiles.length) return true;
  if (tiles.length > MOST_CELLS_WITH_TWINS && new Set(tiles).size < tiles.length) return false;
  // Out of time, the beam has nothing to show, where peel keeps what it has done.
  return metricOf(board) === "slides" && Math.min(height, width) > 2 && steps * MS_PER_STEP <= limitMs;
}

/** The longest side of peel's windows. */
export function windowSideFor({ height, width }: Board): number {
  return Math.min(height, width) <= THIN_SIDE ? SAFE_SIDE : CONTEST_SIDE;
}
