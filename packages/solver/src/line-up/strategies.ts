import { assignment } from "@slidewise/assignment";
import { beam } from "@slidewise/beam";
import { type Board, goalNameOf, isContest, isStage, metricOf, type Strategy, staged, supports } from "@slidewise/core";
import { exact, shorten } from "@slidewise/exact";
import { greedy } from "@slidewise/greedy";
import { peel } from "@slidewise/peel";
import { type Member, portfolio } from "@slidewise/portfolio";
import { weightedAstar } from "@slidewise/weighted-astar";
import { contestLineUp } from "./contest.ts";
import { lineUp } from "./line-up.ts";
import { stagedMember, stageLineUp } from "./stage-line-up.ts";

const defaultMembers: typeof lineUp = (board, ...limits) => (isStage(board) ? stageLineUp : lineUp)(board, ...limits);

const byLineUp: Strategy = {
  name: "portfolio",
  supports: greedy.supports,
  takesStages: true,
  solve: (board, context) =>
    portfolio(defaultMembers(board, context.budget.remainingMs(), context.memoryBytes)).solve(board, context),
  get jobs() {
    return strategies.flatMap((strategy) => (strategy === byLineUp ? [] : (strategy.jobs ?? [])));
  },
};

/** What the contest file runs, so that it can be measured like any strategy. Like the file, it uses one thread. */
const contest: Strategy = { ...portfolio(contestLineUp), name: "contest", supports: isContest, jobs: [] };

/** `strategies.map(({ name }) => name)` lists what `solve` and the apps accept. The first is the default. */
export const strategies: readonly Strategy[] = [
  byLineUp,
  greedy,
  weightedAstar,
  assignment(weightedAstar),
  exact,
  beam,
  peel(beam),
  shorten,
  contest,
];

/** `strategyNamed("beam")` is that strategy. An unknown name throws a `RangeError` that lists the known ones. */
export function strategyNamed(name: string): Strategy {
  const found = strategies.find((strategy) => strategy.name === name);
  if (found) return found;
  const known = strategies.map((strategy) => strategy.name).join(", ");
  throw new RangeError(`there is no strategy named ${JSON.stringify(name)}: choose from ${known}`);
}

export function isDefault(choice: string | Strategy = byLineUp): boolean {
  return choice === byLineUp || choice === byLineUp.name;
}

/** Who runs for a choice of strategy. Throws a `RangeError` if the choice is unknown or cannot take the board. */
export function membersFor(
  board: Board,
  limitMs: number,
  choice: string | Strategy = byLineUp,
  memoryBytes?: number,
): readonly Member[] {
  const strategy = typeof choice === "string" ? strategyNamed(choice) : choice;
  // The default's own members, so that each has a turn in the report.
  if (isDefault(strategy)) return defaultMembers(board, limitMs, memoryBytes);
  if (!supports(staged(strategy), board)) {
    const puzzle = `${board.height}x${board.width} in ${metricOf(board)} with the ${goalNameOf(board) ?? "given"} goal`;
    const able = strategies.flatMap((other) => (supports(staged(other), board) ? [other.name] : [])).join(", ");
    throw new RangeError(`${strategy.name} does not support a ${puzzle}: choose from ${able}`);
  }
  // An answer that is given to be shortened is not swapped for greedy's.
  const when: Member["when"] = ({ best }) => strategy.name !== shorten.name || !best();
  const fallback: Member[] = strategy === greedy ? [] : [{ strategy: greedy, role: "fallback", when }];
  const members = strategy === contest ? contestLineUp : [...fallback, { strategy }];
  return isStage(board) ? members.map(stagedMember) : members;
}
