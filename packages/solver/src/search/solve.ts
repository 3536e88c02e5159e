import { type Board, type Budget, lowerBoundOf, type Pool, timeBudget, workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import type { Answer, Status } from "@slidewise/portfolio";
import { isDefault, membersFor } from "../line-up/strategies.ts";
import { drive } from "./drive.ts";
import { assertKnownOptions } from "./known-options.ts";
import { pause } from "./pause.ts";
import { type Request, type Result, requestOf, resultOf, type SolveOptions, WORKER_OPTIONS } from "./request.ts";

/**
 * `const { moves } = await solve(parseBoard("2 3 hot _at"), { timeLimit: 1 })`
 *
 * There is always an answer: greedy's stands in if the chosen strategy finds no shorter one. The search runs on the
 * calling thread and lets other events run about every 20 ms; `createSolver` runs it in a worker. Rejects with a
 * `BoardError` for a malformed or unsolvable board, and with a `RangeError` for a bad option.
 */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Result> {
  assertKnownOptions("solve", options, [...WORKER_OPTIONS, "tables"]);
  return search(requestOf(board, options), options);
}

/** What a search needs that cannot be sent to another thread. */
export interface Means extends Pick<SolveOptions, "strategy" | "signal" | "onProgress" | "tables"> {
  readonly pool?: Pool;
  /** Called at each heartbeat, with the answer if it is a new one. */
  readonly onStep?: (status: Status, shorter?: Answer) => void;
}

export async function search(request: Request, means: Means): Promise<Result> {
  const { timeLimit, work, ...resources } = request;
  const { strategy, signal, onProgress, onStep, tables, pool } = means;
  const deadline = performance.now() + timeLimit * 1000;
  const budget = budgetOf(timeLimit * 1000, work);
  const board = ranked(request.board);
  const floor = lowerBoundOf(board);
  // A strategy that was asked for gets its turn even where greedy's answer cannot be beaten.
  const goodEnough = isDefault(strategy) ? floor : -1;
  const steps = drive(board, {
    ...resources,
    tables,
    pool,
    members: membersFor(request.board, budget.remainingMs(), strategy, request.memoryBytes),
    lastResort: greedy,
    budget,
    floor,
    isOver: (moves) => moves?.length === goodEnough || signal?.aborted || performance.now() >= deadline,
  });
  let shortest = request.initial?.length ?? Infinity;
  for (;;) {
    const step = steps.next();
    if (step.done) return resultOf(step.value, pool?.size);
    const { answer, length, status } = step.value;
    const shorter = length < shortest ? answer : undefined;
    shortest = length;
    try {
      onStep?.(status, shorter);
      if (shorter) onProgress?.({ ...shorter, ...status });
    } catch (error) {
      // The strategy is wound up, and the error comes back out.
      steps.throw(error);
    }
    await pause();
  }
}

/** With both limits it is whichever has less left, so that the members' shares fit the one that binds. */
function budgetOf(limitMs: number, work: number | undefined): Budget {
  // A search aims to end with its budget, so the budget ends a little early, or its last answer could be cut off.
  const clock = timeBudget(limitMs - Math.min(50, 0.05 * limitMs));
  if (work === undefined) return clock;
  const { remainingMs, spend } = workBudget(work);
  return { remainingMs: () => Math.min(remainingMs(), clock.remainingMs()), spend };
}

/** Labels become 1, 2, 3 and so on, so that only their order can matter to a strategy. */
function ranked(board: Board): Board {
  const ranks = new Map([...new Set(board.tiles)].sort((a, b) => a - b).map((label, rank) => [label, rank]));
  const rank = (tiles: readonly number[]): number[] => tiles.map((tile) => ranks.get(tile) ?? tile);
  return { ...board, tiles: rank(board.tiles), ...(board.goal && { goal: rank(board.goal) }) };
}
