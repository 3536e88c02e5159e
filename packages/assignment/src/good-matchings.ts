import type { Board, Random } from "@slidewise/core";
import { cheapestMatching, matchTiles, squaredDistance } from "./match-tiles.ts";

/** Squared distances are scaled by this, so that noise can break their ties without overturning them. */
const SCALE = 4;

/** Draws that may repeat a known matching before the search for more ends. The noise grows with each. */
const MAX_REPEATS = 12;

/**
 * Different solvable matchings: the cheapest, then the cheapest under random noise.
 * A draw that repeats one yields `undefined`, so that the caller can watch its budget.
 */
export function* goodMatchings(board: Board, random: Random): Generator<number[] | undefined, void, void> {
  const cells = board.tiles.length;
  const distance = squaredDistance(board.width);
  const cheapest = matchTiles(board);
  const seen = new Set([cheapest.join()]);
  yield cheapest;
  for (let repeats = 0; repeats < MAX_REPEATS; ) {
    const noise = Uint8Array.from({ length: cells * cells }, () => random(SCALE * (2 + repeats)));
    const goals = cheapestMatching(board, (cell, goal) => SCALE * distance(cell, goal) + noise[cell * cells + goal]);
    const isNew = seen.size < seen.add(goals.join()).size;
    if (!isNew) repeats++;
    yield isNew ? goals : undefined;
  }
}
