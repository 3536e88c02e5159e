import { type Board, type GoalName, goalNameOf, stageNameOf } from "@slidewise/core";

const LISTED_STAGES = ["rows:1", "columns:1", "fringe:1"] as const;

export type ListedGoal = GoalName | (typeof LISTED_STAGES)[number];

/** The board's goal in the page's lists, or nothing if it is one's own. */
export function listedGoalOf(board: Board): ListedGoal | undefined {
  const stage = stageNameOf(board);
  return goalNameOf(board) ?? LISTED_STAGES.find((listed) => listed === stage);
}
