import assert from "node:assert/strict";
import { type Board, type Budget, isSolved, type Solution, type Strategy, slide, workBudget } from "@slidewise/core";

export interface RunOptions {
  readonly work: number;
  readonly seed?: number;
  readonly memoryBytes?: number;
  /** A solution that is known before the strategy starts. */
  readonly known?: Solution;
}

export interface Run {
  /** What the strategy yielded, heartbeats aside. */
  readonly solutions: readonly Solution[];
  /** The shortest solution, be it the known one. */
  readonly best: Solution | undefined;
  readonly lowerBound: number;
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
 * or if the lower bound exceeds an answer.
 */
export function runStrategy(strategy: Strategy, board: Board, options: RunOptions): Run {
  const { work, seed = 1, memoryBytes = 256 * 2 ** 20, known } = options;
  const clock = workBudget(work);
  const solutions: Solution[] = [];
  const buffersBefore = process.memoryUsage().arrayBuffers;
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
  const frozen = Object.freeze({ ...board, tiles: Object.freeze([...board.tiles]) });
  const search = strategy.solve(frozen, { budget, seed, memoryBytes, best: () => best });
  for (;;) {
    const step = search.next();
    longestSilence = Math.max(longestSilence, workSpent - spentAtYield);
    spentAtYield = workSpent;
    peakBufferBytes = Math.max(peakBufferBytes, process.memoryUsage().arrayBuffers - buffersBefore);
    if (step.done) {
      const { lowerBound } = step.value;
      assert(Number.isInteger(lowerBound) && lowerBound >= 0, `${lowerBound} is not a lower bound`);
      assert(lowerBound <= (best?.length ?? Infinity), `the lower bound ${lowerBound} exceeds an answer`);
      return { solutions, best, lowerBound, workSpent, longestSilence, peakBufferBytes };
    }
    const solution = step.value;
    if (!solution) continue;
    assert(isSolved(solution.reduce(slide, board)), "an answer does not solve the board");
    assert(solution.length < (solutions.at(-1)?.length ?? Infinity), "an answer is no shorter than the one before");
    solutions.push([...solution]);
    if (!best || solution.length < best.length) best = solution;
  }
}
