// What `solve` promises to a program that runs it, as `bench` does.
import type { ListedBoard, Metric } from "@slidewise/core";
import type { Outcome } from "@slidewise/solver/watch";

export const LEAST_MEMORY_MIB = 96;

/** What `--format json` prints. The fields of the list are there with `--each`. */
export interface SolveJson extends Omit<Outcome, "moves">, Partial<Pick<ListedBoard, "index" | "line" | "reference">> {
  readonly version: 1;
  readonly metric: Metric;
  readonly moves: number;
  /** The moves beyond the reference, unless that is impossible or beaten by far. */
  readonly excess?: number;
  readonly score: number;
  /** Row and column, counted from 1. */
  readonly clicks: readonly (readonly [number, number])[];
  readonly notation: string;
}
