import type { Metric } from "@slidewise/core";
import type { Binary } from "../kernel/binary.ts";
import type { Frame } from "../kernel/frame.ts";
import type { Grid } from "../kernel/grid.ts";
import type { Evaluator } from "../model/evaluator.ts";
import type { Feature } from "../model/feature.ts";
import { Shape } from "../model/shape.ts";
import type { History } from "./history.ts";
import type { PhaseTracker } from "./phase-tracker.ts";

/** What the settings see of a run. */
export interface RunState {
  readonly evaluator: Evaluator;
  readonly history: History;
  readonly tracker: PhaseTracker;
  readonly stall: number;
  rescore(): void;
}

/** All that the search does differently from one metric to another, and above side 10. */
export interface MetricSettings {
  readonly metric: Metric;
  readonly grid: Grid;
  readonly binary: Binary;
  readonly weightsBase64: string;
  features(grid: Grid): Feature[];
  /** The headings of the start's two parents, which between them allow every first move. */
  readonly rootHeadings: readonly [number, number];
  /** The most tiles that a move takes. */
  readonly reach: number;
  /** About how many of its moves do as much as one slide. The trainer's horizons grow by this. */
  readonly tempo: number;
  /** A run is given up after this many moves that bring it no closer. */
  readonly patience: number;
  /** The least width of a run that is short of time. */
  readonly narrowest: number;
  /** Over about this many of a wide run's first and last moves the winning line is among the leaders. */
  readonly easyMoves: readonly [opening: number, ending: number];
  /** The time left is spread over at least this many layers, in case the end is further than it looks. */
  fewestLayers(depth: number): number;
  /** The share of the moves left is about the share of the distance left, to this power. */
  readonly distancePower: number;
  /** An answer is longer than the shortest by about this share, over the logarithm of the run's width. */
  readonly narrowLoss: number;
  /** A child is scored unless its guess is this far behind the last survivor, in units of `SCORE_ONE`. */
  readonly margin: number;
  /** Whether a stalled line is a dead end, as when it has left a few tiles wrong far from the blank's home. */
  readonly dropsStalledLines?: boolean;
  /** If it has features that are only read in a periodic evaluation: how many layers apart those are. */
  evaluationPeriod?(frame: Frame): number;
  /** If it has features that follow the leader: has them read it, once a layer is chosen. `leader` is a node. */
  follow?(run: RunState, leader: number): void;
  mostChildren(frame: Frame): number;
  /** What building and expanding a node takes, in the budget's units. */
  workPerNode(frame: Frame): number;
}

export function shapeOf({ features, grid }: MetricSettings): Shape {
  return new Shape(features(grid));
}
