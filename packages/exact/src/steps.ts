import type { Context, Search, Solution } from "@slidewise/core";

/** A computation in small steps. It yields the work of each, or 0 after one that took time but was paid for before. */
export type Steps<Result> = Generator<number, Result, void>;

/** One of `count` shares of a search's subtrees, numbered from 0. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** How far the search for a solution of one length has got. */
export interface Round {
  readonly length: number;
  /** How many parts it is split into. */
  readonly parts: number;
  /** The tasks before this one hold no solution. */
  finished: number;
  nodes: number;
  readonly previousNodes: number;
  readonly expectedNodes: number;
}

/** What a search has shown so far. It raises them as it goes. */
export interface Progress {
  /** With a shard, the bound holds only as the least of all the shards'. */
  lowerBound: number;
  nodes: number;
  /** The latest round that was searched with tables. */
  round?: Round;
  readonly shard?: Shard;
}

export const HEARTBEAT_WORK = 50_000;

/** Runs a search for a shortest solution until it ends, the budget does, or its bound meets the best known answer. */
export function* runSteps(steps: Steps<Solution | undefined>, progress: Progress, context: Context): Search {
  let unreported = 0;
  try {
    while (context.budget.remainingMs() > 0 && progress.lowerBound < (context.best()?.length ?? Infinity)) {
      const step = steps.next();
      if (step.done) {
        if (!step.value) break;
        progress.lowerBound = step.value.length;
        yield step.value;
        break;
      }
      context.budget.spend(step.value);
      unreported += step.value;
      if (unreported >= HEARTBEAT_WORK) unreported = 0;
      if (unreported === 0 || step.value === 0) yield;
    }
  } finally {
    steps.return(undefined);
  }
  return { lowerBound: progress.lowerBound };
}
