import type { Choice } from "../settings.ts";

/** What a training run is to do. Threads are not part of it, so a run may resume on other cores. */
export interface TrainingPlan extends Choice {
  readonly minutes: number;
  /** The beam's width at the start, if not the default, and at the end. */
  readonly firstWidth?: number;
  readonly width: number;
  /** The learning rate at its peak. */
  readonly rate: number;
  /** Whether the rate stays at its peak, and the result is the mean of the parameters over the run. */
  readonly average?: boolean;
  readonly seed: number;
}

export const FIRST_WIDTH = 40;

/** Narrow games teach fastest. Wider ones, towards the end, are more like the search that will use the weights. */
export function widthAt({ firstWidth, width }: TrainingPlan, done: number): number {
  const first = firstWidth ?? Math.min(FIRST_WIDTH, width);
  return Math.round(first * (width / first) ** done);
}

export function rateAt({ rate, average }: TrainingPlan, done: number): number {
  return average ? rate : rate * Math.max(0.01, 1 - done) ** 1.3;
}

/**
 * Brings the run's result from one share of the plan to a later one. A mean weighs each moment by how late it is, so
 * that it forgets the start, and it needs nothing more than itself to be resumed.
 */
export function advanceResult(
  { average }: TrainingPlan,
  result: Float32Array,
  parameters: Float32Array,
  [before, now]: readonly [number, number],
): void {
  const kept = average && now > 0 ? (before / now) ** 2 : 0;
  for (let index = 0; index < result.length; index++) {
    result[index] = kept * result[index] + (1 - kept) * parameters[index];
  }
}
