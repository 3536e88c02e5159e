import { BLANK, type Board, distanceBetween, goalOf } from "./board.ts";
import { BoardError } from "./errors.ts";
import { GOAL_NAMES, namedGoal } from "./goals.ts";
import { count, rowsOf } from "./naming.ts";
import { filledWith, isStage, leftoversOf } from "./stages.ts";
import { assertRules, assertWellFormed } from "./validate.ts";

/** A longer goal would bury the rest of the message. */
const LONGEST_GOAL_SHOWN = 400;

/**
 * Whether the board can reach its goal: `isSolvable(parseBoard("2 3 bac de_"))` is false.
 *
 * With a repeated label it is always true, as it is for a stage that leaves two tiles free.
 */
export function isSolvable(board: Board): boolean {
  if (!isStage(board)) return hasGoalsParity(board);
  return wholeGoalsOf(board)?.some((goal) => hasGoalsParity({ ...board, goal })) ?? true;
}

/** The one or two ways to meet a stage that leaves at most one tile free. For any other stage it gives nothing. */
export function wholeGoalsOf(board: Board): number[][] | undefined {
  const leftovers = leftoversOf(board);
  if (leftovers.filter((tile) => tile !== BLANK).length > 1) return undefined;
  return [leftovers, [...leftovers].reverse()].map((order) => filledWith(goalOf(board).tiles, order));
}

/** `isSolvable` for a goal in which every cell counts. A bundle of it carries nothing of stages. */
export function hasGoalsParity(board: Board): boolean {
  const goal = goalOf(board).tiles;
  const homeOf = new Map(goal.map((tile, cell) => [tile, cell]));
  if (homeOf.size < goal.length) return true;
  // Each step of the blank is one swap, so the swaps that sort the board must have the parity of the blank's way home.
  const homes = board.tiles.map((tile, cell) => homeOf.get(tile) ?? cell);
  let swaps = distanceBetween(board.width, board.tiles.indexOf(BLANK), goal.indexOf(BLANK));
  for (const cell of homes.keys()) {
    for (let home = homes[cell]; homes[home] !== home; home = homes[cell], swaps++) {
      [homes[cell], homes[home]] = [homes[home], home];
    }
  }
  return swaps % 2 === 0;
}

/** `assertSolvable(parseBoard("2 3 bac de_"))` throws a `BoardError` with the reason. So does a malformed board. */
export function assertSolvable(board: Board): void {
  assertWellFormed(board);
  assertRules(board);
  if (isSolvable(board)) return;
  const whole = isStage(board) ? { ...board, goal: wholeGoalsOf(board)?.[0] } : board;
  const inversions = `${count(inversionsOf(whole), "pair")} out of order`;
  const rows = `${count(rowsToBlanksEnd(whole), "row")} ${board.goal ? "between the blank and its place" : "below the blank"}`;
  const measure = board.width % 2 === 0 ? `${inversions} plus ${rows}` : inversions;
  const goal = rowsOf({ ...board, ...goalOf(board) }).join(" / ");
  const shown = goal.length > LONGEST_GOAL_SHOWN ? `${goal.slice(0, goal.indexOf(" / "))} / ...` : goal;
  const reachable = GOAL_NAMES.find((name) => isSolvable({ ...board, goal: namedGoal(board, name) }));
  throw new BoardError(
    "unsolvable",
    `the board is unsolvable: its tiles all differ and its parity is odd (${measure}), which no move changes. ` +
      `The goal ${board.goal ? "" : "assumed "}is ${shown}. Swapping any two tiles would make it solvable` +
      (reachable ? `. As it stands, it can reach the ${reachable} goal` : ""),
    reachable && { reachableGoal: reachable, remedies: [{ option: "goal", value: reachable, to: "aim for it" }] },
  );
}

/** The pairs of tiles that the goal has in the other order. */
function inversionsOf(board: Board): number {
  const homes = new Map(goalOf(board).tiles.map((tile, cell) => [tile, cell]));
  const order = board.tiles.filter((tile) => tile !== BLANK).map((tile) => homes.get(tile) ?? 0);
  let inversions = 0;
  for (const [index, home] of order.entries()) {
    for (let earlier = 0; earlier < index; earlier++) if (order[earlier] > home) inversions++;
  }
  return inversions;
}

function rowsToBlanksEnd(board: Board): number {
  const rowOfBlank = ({ tiles }: Board): number => Math.floor(tiles.indexOf(BLANK) / board.width);
  return Math.abs(rowOfBlank(goalOf(board)) - rowOfBlank(board));
}
