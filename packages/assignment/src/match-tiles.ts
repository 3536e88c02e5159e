import { BLANK, type Board, goalOf, hasGoalsParity } from "@slidewise/core";
import { cheapestEvenCycle } from "./even-cycle.ts";
import { groupsOf } from "./groups.ts";
import { hungarian } from "./hungarian.ts";

/** What it costs to send the tile on `cell` to `goal`: a whole number, not negative. */
export type TileCost = (cell: number, goal: number) => number;

/**
 * `matchTiles({ height: 2, width: 2, tiles: [1, 1, 0, 1] })` is `[0, 1, 3, 2]`: for each cell, the goal cell of its tile.
 *
 * The blank goes to its place in the goal. Of the matchings that moves can reach, it is the one with the least sum of
 * squared distances, or close to that on a board of over 125 cells with many equal tiles. An unsolvable board has only
 * one matching, and gets that.
 */
export function matchTiles(board: Board): number[] {
  return cheapestMatching(board, squaredDistance(board.width));
}

export function squaredDistance(width: number): TileCost {
  return (cell, goal) =>
    (Math.floor(cell / width) - Math.floor(goal / width)) ** 2 + ((cell % width) - (goal % width)) ** 2;
}

export function cheapestMatching(board: Board, cost: TileCost): number[] {
  const goals = [...board.tiles];
  const groups = groupsOf(board).map(([cells, homes]) => {
    const owners = hungarian(cells.map((cell) => homes.map((home) => cost(cell, home))));
    for (const [rank, owner] of owners.entries()) goals[cells[owner]] = homes[rank];
    return cells;
  });
  if (hasGoalsParity(numbered(board, goals))) return goals;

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

/** The puzzle of distinct tiles that a matching makes. Its solutions solve `board` too. */
export function numbered(board: Board, goals: readonly number[]): Board {
  const end = goalOf(board).tiles.indexOf(BLANK);
  const labelOf = (goal: number): number => (goal === end ? BLANK : goal + 1);
  return { ...board, tiles: goals.map(labelOf), ...(board.goal && { goal: goals.map((_, cell) => labelOf(cell)) }) };
}
