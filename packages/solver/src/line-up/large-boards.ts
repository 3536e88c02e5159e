// Above the contest's size, who searches: the beam over the whole board, or peel a block at a time.
import { matchTiles } from "@slidewise/assignment";
import { type Board, CONTEST_SIDE, distanceBetween, metricOf } from "@slidewise/core";

/** Up to this side the beam is the better in both metrics. */
const SAFE_SIDE = 13;
/** In slides it is on any board, but one that is two cells wide and longer than this. */
const LONGEST_PAIR_OF_LINES = 26;
/** A board is lightly scrambled if its tiles are at most this far from home, on average. */
const LIGHT_DISTANCE = 1;
/** Up to this shorter side, longer windows pay. */
const THIN_SIDE = 8;

export function suitsBeam(board: Board): boolean {
  const { height, width, tiles } = board;
  const [short, long] = [Math.min(height, width), Math.max(height, width)];
  if (long <= SAFE_SIDE) return true;
  if (metricOf(board) === "slides" && (short > 2 || long <= LONGEST_PAIR_OF_LINES)) return true;
  const steps = matchTiles(board).reduce((sum, home, cell) => sum + distanceBetween(width, cell, home), 0);
  return steps <= LIGHT_DISTANCE * tiles.length;
}

/** The longest side of peel's windows. */
export function windowSideFor({ height, width }: Board): number {
  return Math.min(height, width) <= THIN_SIDE ? SAFE_SIDE : CONTEST_SIDE;
}
