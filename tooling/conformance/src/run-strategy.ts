import assert from "node:assert/strict";
import {
  type Board,
  type Budget,
  costOf,
  type Pool,
  type Report,
  replay,
  type Solution,
  type Strategy,
  supports,
  workBudget,
} from "@slidewise/core";

export interface RunOptions {
  readonly work: number;
  readonly seed?: number;
  readonly memoryBytes?: number;
  /** A solution that is known before the strategy starts. */
  readonly known?: Solution;
  readonly pool?: Pool;
}

export interface StrategyRun {
  /** What the strategy yielded, heartbeats aside. */
  readonly solutions: readonly Solution[];
  /** The shortest solution, be it the known one. */
  readonly best: Solution | undefined;
  readonly lowerBound: number;
  /** The highest bound, and the last count of nodes, that it reported on the way. */
  readonly reported: Required<Pick<Report, "lowerBound" | "nodes">>;
  readonly workSpent: number;
  /** The most work between one yield and the next. */
  readonly longestSilence: number;
  /** The most that typed arrays grew by, garbage included. */
  readonly peakBufferBytes: number;
}

/**
 * `runStrategy(greedy, board, { work: 100_000 }).best` is a verified answer.
 *
 * Throws if an answer is illegal, does not solve the board or is no shorter than the one before,
 * if a lower bound exceeds an answer, or if the strategy does not support the board.
 */
export function runStrategy(strategy: Strategy, board: Board, options: RunOptions): StrategyRun {
  const { work, seed = 1, memoryBytes = 256 * 2 ** 20, known, pool } = options;
  assert(supports(strategy, board), `${strategy.name} does not support the board`);
  const clock = workBudget(work);
  const solutions: Solution[] = [];
  const buffersBefore = process.memoryUsage().arrayBuffers;
  const cost = (moves?: Solution): number => (moves ? costOf(board, moves) : Infinity);
  const reported = { lowerBound: 0, nodes: 0 };
  let best = known;
  let workSpent = 0;
  let spentAtYield = 0;
  let longestSilence = 0;
  let peakBufferBytes = 0;

  const budget: Budget = {
    remainingMs: clock.remainingMs,
    spend: (done) => {
      if (!(done >= 0)) assert.fail(`spent ${done} units of work`);
      workSpent += done;
      clock.spend(done);
    },
  };
  const report = ({ lowerBound = 0, nodes = reported.nodes }: Report): void => {
    assert(Number.isInteger(lowerBound) && lowerBound >= 0, `${lowerBound} is not a lower bound`);
    assert(nodes >= reported.nodes, `the count of nodes fell from ${reported.nodes} to ${nodes}`);
    Object.assign(reported, { lowerBound: Math.max(reported.lowerBound, lowerBound), nodes });
  };
  const frozen = structuredClone(board);
  for (const part of [frozen, frozen.tiles, frozen.goal]) Object.freeze(part);
  const search = strategy.solve(frozen, { budget, seed, memoryBytes, best: () => best, report, pool });
  for (;;) {
    const step = search.next();
    longestSilence = Math.max(longestSilence, workSpent - spentAtYield);
    spentAtYield = workSpent;
    peakBufferBytes = Math.max(peakBufferBytes, process.memoryUsage().arrayBuffers - buffersBefore);
    if (step.done) {
      const { lowerBound } = step.value;
      assert(Number.isInteger(lowerBound) && lowerBound >= 0, `${lowerBound} is not a lower bound`);
      const claimed = Math.max(lowerBound, reported.lowerBound);
      assert(claimed <= cost(best), `the lower bound ${claimed} exceeds an answer`);
      return { solutions, best, lowerBound, reported, workSpent, longestSilence, peakBufferBytes };
    }
    const solution = step.value;
    if (!solution) continue;
    const { fault } = replay(board, solution);
    assert(!fault, `an answer does not solve the board: ${fault?.message}`);
    assert(cost(solution) < cost(solutions.at(-1)), "an answer is no shorter than the one before");
    solutions.push([...solution]);
    if (cost(solution) < cost(best)) best = solution;
  }
}
