import { ANY, BLANK, type Board, distanceBetween, goalOf } from "./board.ts";
import { withRules } from "./rules.ts";
import { hasGoalsParity, wholeGoalsOf } from "./solvability.ts";
import { isStage } from "./stages.ts";

/**
 * A puzzle with a whole goal, whose every solution meets the stage of a solvable board. The nearest tiles go to the
 * cells that count, and all others become equal, so that none has to be sorted. Its optimum may be above the stage's.
 */
export function withWholeGoal(board: Board): Board {
  if (!isStage(board)) return board;
  const few = wholeGoalsOf(board);
  if (few) return withRules(board, { goal: few.find((goal) => hasGoalsParity({ ...board, goal })) ?? few[0] });

  const goal = goalOf(board).tiles;
  const chosen = nearestTiles(board, goal);
  let filler = Math.max(...goal, BLANK) + 1;
  // The largest label that a board may have leaves no room above it.
  if (!Number.isSafeInteger(filler)) for (filler = 1; goal.includes(filler); ) filler++;
  const end = goal.includes(BLANK) ? goal.indexOf(BLANK) : cellForBlank(board, goal);
  const tiles = board.tiles.map((tile, cell) => (tile === BLANK || chosen.has(cell) ? tile : filler));
  const whole = goal.map((tile, cell) => (cell === end ? BLANK : tile === ANY ? filler : tile));
  return withRules({ ...board, tiles }, { goal: whole });
}

/** The cells of the tiles that are to fill the cells that count. */
function nearestTiles({ width, tiles }: Board, goal: readonly number[]): Set<number> {
  const cells = [...tiles.keys()];
  const chosen = new Set(cells.filter((cell) => tiles[cell] === goal[cell]));
  for (const home of cells.filter((cell) => goal[cell] !== ANY && goal[cell] !== tiles[cell])) {
    const candidates = cells.filter((cell) => tiles[cell] === goal[home] && !chosen.has(cell));
    chosen.add(leastBy(candidates, (cell) => distanceBetween(width, cell, home)));
  }
  return chosen;
}

/** The last of the free cells that are nearest to a corner, where searches like the blank to end. */
function cellForBlank({ height, width }: Board, goal: readonly number[]): number {
  const fromEnd = (line: number, lines: number): number => Math.min(line, lines - 1 - line);
  const free = [...goal.keys()].filter((cell) => goal[cell] === ANY).reverse();
  return leastBy(free, (cell) => fromEnd(Math.floor(cell / width), height) + fromEnd(cell % width, width));
}

function leastBy(cells: readonly number[], costOf: (cell: number) => number): number {
  return cells.reduce((best, cell) => (costOf(cell) < costOf(best) ? cell : best));
}
