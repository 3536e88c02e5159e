import { ANY, type Board, type Metric, sameTiles, sortedTiles } from "./board.ts";
import { malformed } from "./errors.ts";
import { GOAL_NAMES, type GoalName, namedGoal } from "./goals.ts";
import { isStageName, namedStage, type StageName, solvedOf } from "./stages.ts";
import { assertRules } from "./validate.ts";

/** The largest side in the contest. */
export const CONTEST_SIDE = 10;

/** The names of goals and stages, for a message. */
export const GOAL_CHOICES = "sorted, blank-first, spiral, rows:N, columns:N, fringe:N";

/** A name, or the board's tiles as they are to end: row by row, or as a board of the same size. `ANY` frees a cell. */
export type Goal = GoalName | StageName | readonly number[] | Board;

/** What is left out stays as the board has it. */
export interface Rules {
  readonly goal?: Goal;
  readonly metric?: Metric;
}

/**
 * `withRules(board, { goal: "spiral", metric: "tiles" })` is the same position in another puzzle.
 *
 * The default goal and metric are left off the result, so equal puzzles are equal objects. Throws a `BoardError` for an
 * unknown name, or a goal with another size or other tiles. The result may be unsolvable: see `assertSolvable`.
 */
export function withRules<B extends Board>(board: B, rules: Rules): B {
  const { goal: oldGoal, metric: oldMetric, ...position } = board;
  const { goal: wanted = oldGoal, metric = oldMetric } = rules;
  let goal = wanted === undefined ? undefined : tilesOfGoal(board, wanted);
  assertRules({ ...position, goal, metric });
  // One free cell leaves no choice.
  if (goal?.filter((tile) => tile === ANY).length === 1) goal = solvedOf({ ...position, goal }).tiles;
  return {
    ...position,
    ...(goal && !sameTiles(goal, sortedTiles(goal)) && { goal: [...goal] }),
    ...(metric === "tiles" && { metric }),
  } as B;
}

/** Whether the puzzle is the contest's: slides, the sorted goal, and sides of at most 10. */
export function isContest({ height, width, goal, metric }: Board): boolean {
  return metric !== "tiles" && Math.max(height, width) <= CONTEST_SIDE && (!goal || sameTiles(goal, sortedTiles(goal)));
}

function tilesOfGoal(board: Board, goal: Goal): readonly number[] {
  if (typeof goal === "string") {
    if (GOAL_NAMES.includes(goal as GoalName)) return namedGoal(board, goal as GoalName);
    if (isStageName(goal)) return namedStage(board, goal);
    throw malformed(`there is no goal named ${JSON.stringify(goal)}: choose from ${GOAL_CHOICES}`);
  }
  if (Array.isArray(goal)) return goal;
  const { height, width, tiles } = Object(goal) as Board;
  if (!Array.isArray(tiles)) throw malformed("a goal must be a name, a list of tiles or a board");
  if (height === board.height && width === board.width) return tiles;
  throw malformed(`the goal is ${height}x${width}, but the board is ${board.height}x${board.width}`);
}
