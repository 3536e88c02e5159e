import { type Budget, type ParallelLoop, type Solution, serialLoop } from "@slidewise/core";
import { onBoard } from "../kernel/frame.ts";
import { expanding, resetShares } from "./expansion.ts";
import type { BeamRun } from "./run.ts";

const WORK_PER_HEARTBEAT = 100_000;

export interface Limits {
  readonly budget: Budget;
  /** Expands a layer's chunks. By default this thread does them all. */
  readonly loop?: ParallelLoop;
  /** The width of the next layer. */
  width(): number;
  /** Whether to stop short of the goal. The run can then be driven on. */
  shouldStop(): boolean;
}

export interface Path {
  readonly moves: Solution;
  /** If not, the moves lead to the best position of the last layer. */
  readonly solves: boolean;
}

/** Drives a run layer by layer, with heartbeats, until it reaches the goal or must stop. */
export function* drive(run: BeamRun, limits: Limits): Generator<undefined, Path, void> {
  const { kernel, frame } = run.evaluator;
  const { budget, width, shouldStop, loop = serialLoop(expanding(kernel)) } = limits;
  const workPerNode = run.settings.workPerNode(frame);
  let silentWork = 0;
  while (run.nodeCount > 0 && !shouldStop()) {
    const work = Math.ceil((workPerNode * run.nodeCount) / run.chunkCount);
    let othersChunks = run.chunkCount;
    resetShares(kernel);
    for (const hasWorked of loop.run(run.chunkCount)) {
      if (!hasWorked) continue;
      budget.spend(work);
      othersChunks--;
      silentWork += work;
      if (silentWork < WORK_PER_HEARTBEAT) continue;
      silentWork = 0;
      yield;
    }
    budget.spend(work * othersChunks);
    if (loop.hasLostHelper) break;
    if (run.liftsCutOff()) continue;
    const line = run.advance(width());
    if (!line) continue;
    budget.spend(run.ending?.visits ?? 0);
    return { moves: onBoard(frame, line), solves: true };
  }
  return { moves: onBoard(frame, run.leadingLine()), solves: false };
}
