import { distanceBetween, isStage, solvedOf } from "@slidewise/core";
import type { Mode } from "./mode.ts";
import type { Shown } from "./state.ts";
import { NO_MOVES, timelineOf } from "./timeline.ts";

/**
 * For each cell, the goal cell whose colour or piece of the picture its tile shows. Equal tiles leave a choice, which is
 * made so that a tile changes only when it moves, and a solved board is the whole picture.
 */
export function homesOf({ timeline, board, step }: Shown, mode: Mode): number[] {
  const origins = timeline.originsAt(step);
  const isMatched = !isStage(board);
  if (isMatched && mode === "replay") return origins.map((origin) => timeline.destinations[origin]);
  const goal = solvedOf(board).tiles;
  const cellsOf = new Map<number, number[]>(goal.map((tile) => [tile, []]));
  for (const [cell, tile] of goal.entries()) cellsOf.get(tile)?.push(cell);
  return board.tiles.map((tile, cell) => {
    if (tile === goal[cell]) return cell;
    if (isMatched && mode === "play") return timelineOf(timeline.start, NO_MOVES).destinations[origins[cell]];
    // Each swap in Arrange makes a new start, and a stage leaves tiles unmatched, so there the choice can rest on the cell alone.
    const far = (home: number): number => distanceBetween(board.width, cell, home);
    return (cellsOf.get(tile) ?? []).reduce((nearest, home) => (far(home) < far(nearest) ? home : nearest));
  });
}
