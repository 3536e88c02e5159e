import type { PhaseInputs } from "./phase-inputs.ts";

/** Something with a size. The feature's kernel file finds where it begins under this name. */
export type Part = readonly [name: string, size: number];

/** Values that the kernel reads. Several may share one learned weight, so that the weights do not depend on the side. */
export type Group = readonly [name: string, size: number, weightOf?: (index: number) => number];

/** Each value of a group, such as `shift.SHIFT`, gains its amount times one learned slope. So rare ones learn from common ones. */
export type Trend = readonly [
  name: string,
  group: string,
  amountsOf: (inputs: PhaseInputs, size: number) => ArrayLike<number>,
];

/** A trend whose amounts are the same in every phase. */
export function fixedTrend(name: string, group: string, amountOf: (index: number) => number): Trend {
  let amounts: number[] | undefined;
  return [name, group, (_, length) => (amounts ??= Array.from({ length }, (_, index) => amountOf(index)))];
}

export type Slot = readonly [along: number, across: number];

/** One hidden layer of rectified int8 units. For each slot that it sees, the code there picks a row to add to them. */
export interface Network {
  /** Must be their own mirror image on both axes. */
  readonly slots: readonly Slot[];
  /** 2 if it is also read down the columns, with biases and outputs of its own. */
  readonly axes: 1 | 2;
}

/** The sizes of one term of the evaluation. Its score and update are in `assembly/evaluation`, under its name. */
export interface Feature {
  readonly name: string;
  /** Linear weights, which the phase inputs set for each phase. */
  readonly groups?: readonly Group[];
  readonly trends?: readonly Trend[];
  /** The int16 entries that its recipe sums those weights into. */
  readonly entries?: number;
  readonly network?: Network;
  /** How many weights it has that are the same in every phase, and each seldom read. */
  readonly staticWeights?: number;
  /** Further numbers that the phase inputs set. */
  readonly phaseWeights?: readonly Part[];
  /** Bytes for all threads, and bytes that each has to itself. */
  readonly tables?: readonly Part[];
  readonly threadTables?: readonly Part[];
}
