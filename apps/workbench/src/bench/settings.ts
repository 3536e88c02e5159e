import { UsageError } from "@slidewise/cli-common/errors";
import { isGoalName } from "@slidewise/cli-common/seeded-board";
import { GOAL_NAMES, metricOf } from "@slidewise/core";
import { goalText } from "../run/cases.ts";
import { distinct } from "../run/collections.ts";
import type { Settings } from "../run/format.ts";
import type { NamedBoard } from "./boards.ts";

/** The rules are those of the boards, so it is all one whether flags or a list's header gave them. */
export function settingsOf(flags: Settings, boards: readonly NamedBoard[]): Settings {
  const { work, timeLimit = work === undefined ? 4 : undefined, threads, seed, memoryLimit } = flags;
  const metric = metricOf(boards[0]?.board ?? flags);
  const odd = boards.find(({ board }) => metricOf(board) !== metric);
  if (odd) {
    throw new UsageError(
      `${boards[0].name} is counted in ${metric}, and ${odd.name} in ${metricOf(odd.board)}: give each metric its own run`,
    );
  }
  const goal = goalOf(flags, boards);
  return {
    timeLimit,
    work,
    threads,
    seed,
    memoryLimit,
    metric: metric === metricOf({}) ? undefined : metric,
    goal: goal === GOAL_NAMES[0] ? undefined : goal,
  };
}

/** A goal that came from a file is stored as the board that it is. Goals that differ are left to the cases. */
function goalOf({ goal }: Settings, boards: readonly NamedBoard[]): string | undefined {
  if (boards.length === 0 || goal === "next" || isGoalName(goal ?? "")) return goal;
  const goals = distinct(boards.map(({ board }) => goalText(board)));
  return goal !== undefined || goals.length === 1 ? goals[0] : undefined;
}
