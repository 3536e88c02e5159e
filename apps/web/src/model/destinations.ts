import { matchTiles } from "@slidewise/assignment";
import { BLANK } from "@slidewise/core";
import type { Timeline } from "./timeline.ts";

/** A matching is too slow for every frame. The key is the last step's array, which lives as long as that step does. */
const known = new WeakMap<Uint8Array, readonly number[]>();

/**
 * The goal cell of each tile, by origin. Equal tiles are matched in the last position, so after a valid answer each
 * tile's goal is where that answer leaves it.
 */
export function destinationsOf(timeline: Timeline): readonly number[] {
  const last = timeline.originsAt(timeline.moves.length);
  let destinations = known.get(last);
  if (!destinations) {
    const goals = matchTiles(timeline.boardAt(timeline.moves.length));
    destinations = timeline.start.tiles.map((_, origin) => goals[last.indexOf(origin)]);
    known.set(last, destinations);
  }
  return destinations;
}

/** The rows and columns that all the tiles have yet to travel. */
export function distanceLeft(timeline: Timeline, step: number): number {
  const { width, tiles } = timeline.start;
  const destinations = destinationsOf(timeline);
  return timeline.originsAt(step).reduce((sum: number, origin, cell) => {
    if (tiles[origin] === BLANK) return sum;
    const goal = destinations[origin];
    const rows = Math.abs(Math.floor(cell / width) - Math.floor(goal / width));
    return sum + rows + Math.abs((cell % width) - (goal % width));
  }, 0);
}
