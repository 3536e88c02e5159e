// The parameters, and the small network that turns a situation into the weights of one phase.
import * as F from "./features.ts";
import type { Frame } from "./frame.ts";
import { BLOCK_DETECTORS, EMBEDDING_COUNT, WINDOW_DETECTORS } from "./rows.ts";
import { INPUT_COUNT, type Situation, TREND_COUNT } from "./situation.ts";

const GROUPS = [
  F.NOTHING,
  F.SHIFT,
  F.NEAREST_SHIFT,
  F.SHIFT_ALONG_TWINS,
  F.ROW_SPAN,
  F.COLUMN_SPAN,
  F.AWAY,
  F.WRONG_LABEL,
  F.GAP,
  F.NEAREST_GAP,
  F.REVERSE_GAP,
  F.TWIN_GAP,
  F.SECOND_GAP,
  F.NEAREST_SECOND_GAP,
  F.THIRD_GAP,
  F.BLANK_ZONE,
  F.REPAIR,
];
export const GROUP_OF: Uint8Array = GROUPS.reduce(
  (groups, first, group) => groups.fill(group, first),
  new Uint8Array(F.FEATURE_COUNT),
);

/** A feature has this many factors, and the situation says how its group mixes them. */
export const RANK = 8;
export const HIDDEN = 32;

// The dials that a situation sets.
export const MIXES = 0;
export const SLOPES = MIXES + GROUPS.length * RANK;
export const DETECTOR_COUNT = BLOCK_DETECTORS + 2 * WINDOW_DETECTORS;
export const DETECTOR_BIASES = SLOPES + TREND_COUNT;
export const DETECTOR_OUTPUTS = DETECTOR_BIASES + DETECTOR_COUNT;
export const EDGE_OUTPUTS = DETECTOR_OUTPUTS + DETECTOR_COUNT;
export const DIAL_COUNT = EDGE_OUTPUTS + 6 * BLOCK_DETECTORS;

// The sections of the one array that holds all parameters.
export const FACTORS = 0;
export const EMBEDDINGS = FACTORS + F.FEATURE_COUNT * RANK;
export const HIDDEN_WEIGHTS = EMBEDDINGS + EMBEDDING_COUNT;
export const DIAL_WEIGHTS = HIDDEN_WEIGHTS + HIDDEN * INPUT_COUNT;
export const DIAL_BIASES = DIAL_WEIGHTS + DIAL_COUNT * HIDDEN;
export const PARAMETER_COUNT = DIAL_BIASES + DIAL_COUNT;

/** A slope multiplies large amounts, so its dial is geared down. */
export const SLOPE_GEAR = 0.125;

export interface Phase {
  readonly situation: Situation;
  readonly hidden: Float32Array;
  readonly dials: Float32Array;
}

export function detectorOf(unit: number): number {
  return (unit >> 5) * 8 + (unit & 7);
}

/** The dials that adjust a block's outputs for its row and its column: half in the wall, beside it, or further in. */
export function edgeDialsOf({ height, width, stride }: Frame, corner: number): [number, number] {
  const depth = (line: number, lines: number): number => Math.min(2, line, lines - line);
  const rowDepth = depth(Math.floor(corner / stride), height);
  const columnDepth = depth(corner % stride, width);
  return [EDGE_OUTPUTS + rowDepth * BLOCK_DETECTORS, EDGE_OUTPUTS + (3 + columnDepth) * BLOCK_DETECTORS];
}

function dot(parameters: Float32Array, first: number, values: Float32Array, firstValue: number, count: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += parameters[first + i] * values[firstValue + i];
  return sum;
}

export function phaseOf(parameters: Float32Array, situation: Situation): Phase {
  const inputs = Float32Array.from(situation.inputs);
  const hidden = new Float32Array(HIDDEN);
  const dials = parameters.slice(DIAL_BIASES);
  for (let unit = 0; unit < HIDDEN; unit++) {
    hidden[unit] = Math.max(0, dot(parameters, HIDDEN_WEIGHTS + unit * INPUT_COUNT, inputs, 0, INPUT_COUNT));
  }
  for (let dial = 0; dial < DIAL_COUNT; dial++)
    dials[dial] += dot(parameters, DIAL_WEIGHTS + dial * HIDDEN, hidden, 0, HIDDEN);
  return { situation, hidden, dials };
}

export function featureValues(parameters: Float32Array, { situation, dials }: Phase): Float32Array {
  const values = new Float32Array(F.FEATURE_COUNT);
  for (let feature = 1; feature < F.FEATURE_COUNT; feature++) {
    values[feature] = dot(parameters, FACTORS + feature * RANK, dials, MIXES + GROUP_OF[feature] * RANK, RANK);
  }
  for (const term of situation.trends) values[term[0]] += dials[SLOPES + term[1]] * SLOPE_GEAR * term[2];
  return values;
}
