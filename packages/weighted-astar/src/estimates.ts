import { MOVE_COST } from "./subproblem-search.ts";

/** The next tile after the group counts this much of one in it, and each later one a little less. */
const NEXT_SHARE = 0.5;
const NEXT_DECAY = 0.8;

/** What a unit of squared distance counts, for any tile. It makes a slide that also helps bystanders the better one. */
const DRIFT_SHARE = 0.15;

/**
 * Fills `estimates[tile * cells + cell]`, for the tiles `waiting` to go home, of which the first `groupSize` go now.
 * `weight` is the moves counted for each cell between a tile of the group and its home.
 */
export function fillEstimates(
  estimates: Int32Array,
  { height, width }: { height: number; width: number },
  waiting: readonly number[],
  groupSize: number,
  weight: number,
): void {
  const scale = weight * MOVE_COST;
  for (const [rank, tile] of waiting.entries()) {
    const share = rank < groupSize ? 1 : NEXT_SHARE * NEXT_DECAY ** (rank - groupSize);
    const homeRow = Math.floor(tile / width);
    const homeColumn = tile % width;
    for (let row = 0, at = tile * height * width; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const down = Math.abs(row - homeRow);
        const across = Math.abs(column - homeColumn);
        estimates[at] = scale * (share * (down + across) + DRIFT_SHARE * (down * down + across * across));
      }
    }
  }
}
