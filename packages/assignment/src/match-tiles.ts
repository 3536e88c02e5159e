import { BLANK, type Board, goalOf } from "@slidewise/core";
import { cheapestEvenCycle } from "./even-cycle.ts";
import { hungarian } from "./hungarian.ts";

/** What it costs to send the tile on `cell` to `goal`: a whole number, not negative. */
export type TileCost = (cell: number, goal: number) => number;

/**
 * `matchTiles({ height: 2, width: 2, tiles: [1, 1, 0, 1] })` is `[0, 1, 3, 2]`: for each cell, the goal cell of its tile.
 *
 * The blank goes to the last cell. Of the matchings that slides can reach, it is the one with the least sum of squared
 * distances. An unsolvable board has only one matching, and gets that. O(n³) in the number of equal tiles.
 */
export function matchTiles(board: Board): number[] {
  return cheapestMatching(board, squaredDistance(board.width));
}

export function squaredDistance(width: number): TileCost {
  return (cell, goal) =>
    (Math.floor(cell / width) - Math.floor(goal / width)) ** 2 + ((cell % width) - (goal % width)) ** 2;
}

export function cheapestMatching(board: Board, cost: TileCost): number[] {
  const sorted = goalOf(board).tiles;
  const goals = [...board.tiles];
  const groups = [...new Set(sorted)].map((label) => {
    const cells = board.tiles.flatMap((tile, cell) => (tile === label ? [cell] : []));
    const firstGoal = sorted.indexOf(label);
    const owners = hungarian(cells.map((cell) => cells.map((_, rank) => cost(cell, firstGoal + rank))));
    for (const [rank, owner] of owners.entries()) goals[cells[owner]] = firstGoal + rank;
    return cells;
  });
  if (isReachable(board, goals)) return goals;

  // Any other matching passes goals round cycles of equal tiles, and no cycle saves anything.
  // The parity flips only if one of them has even length, so the cheapest repair is one such cycle alone.
  let repair: number[] = [];
  let repairCost = Infinity;
  for (const cells of groups) {
    const extra = cells.map((cell) => cells.map((other) => cost(cell, goals[other]) - cost(cell, goals[cell])));
    const cycle = cheapestEvenCycle(extra, repairCost);
    if (!cycle) continue;
    repair = cycle.nodes.map((node) => cells[node]);
    repairCost = cycle.cost;
  }
  const repaired = [...goals];
  for (const [index, cell] of repair.entries()) repaired[cell] = goals[repair[(index + 1) % repair.length]];
  return repaired;
}

/** Each step of the blank is one swap, so the permutation must have the parity of the blank's way home. */
function isReachable({ height, width, tiles }: Board, goals: readonly number[]): boolean {
  const blank = tiles.indexOf(BLANK);
  let parity = height + width + Math.floor(blank / width) + (blank % width);
  for (const [cell, goal] of goals.entries()) {
    for (let earlier = 0; earlier < cell; earlier++) if (goals[earlier] > goal) parity++;
  }
  return parity % 2 === 0;
}
