import type { Budget, Solution } from "@slidewise/core";
import { expandLayer, isDeserted } from "./crew.ts";
import type { Evaluator } from "./evaluator.ts";
import { CHUNK_NODES } from "./layout.ts";
import type { Run } from "./run.ts";

/** A run gives up after this many layers that bring it no closer. */
export const PATIENCE = 40;
const WORK_PER_HEARTBEAT = 100_000;

export interface Limits {
  readonly budget: Budget;
  /** The width of the next layer. */
  width(): number;
  /** Whether to stop short of the goal. */
  isOver(): boolean;
}

export interface Line {
  readonly moves: Solution;
  /** If not, the moves lead to the best position reached. */
  readonly solves: boolean;
}

/** Drives a run layer by layer, with heartbeats, until it reaches the goal or must stop. */
export function* search({ kernel, frame }: Evaluator, run: Run, limits: Limits): Generator<undefined, Line, void> {
  const workPerNode = 4 + frame.height + frame.width;
  const onBoard = (cells: readonly number[]): Solution => cells.map((cell) => frame.cells.indexOf(cell));
  let silentWork = 0;
  while (run.nodeCount > 0 && run.stalled < PATIENCE && !limits.isOver()) {
    const work = workPerNode * Math.min(CHUNK_NODES, run.nodeCount);
    for (const _chunk of expandLayer(kernel, run.chunkCount)) {
      limits.budget.spend(work);
      silentWork += work;
      if (silentWork < WORK_PER_HEARTBEAT) continue;
      silentWork = 0;
      yield;
    }
    if (isDeserted(kernel)) break;
    const line = run.advance(limits.width());
    if (line) return { moves: onBoard(line), solves: true };
  }
  return { moves: onBoard(run.leadingLine()), solves: false };
}
