// The small network that turns the phase inputs into the weights of one phase.
import type { Trend } from "./feature.ts";
import { INPUT_COUNT, type PhaseInputs } from "./phase-inputs.ts";
import { HIDDEN, RANK, type Shape } from "./shape.ts";

/** A slope multiplies large amounts, so its phase weight is geared down. */
export const SLOPE_GEAR = 0.125;

export interface Model {
  readonly shape: Shape;
  readonly parameters: Float32Array;
}

export interface Phase {
  readonly inputs: PhaseInputs;
  readonly hidden: Float32Array;
  readonly phaseWeights: Float32Array;
}

function dot(parameters: Float32Array, first: number, values: Float32Array, firstValue: number, count: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += parameters[first + i] * values[firstValue + i];
  return sum;
}

export function phaseOf({ shape, parameters }: Model, inputs: PhaseInputs): Phase {
  const values = Float32Array.from(inputs.values);
  const hidden = new Float32Array(HIDDEN);
  const phaseWeights = parameters.slice(shape.firstPhaseBias);
  for (let unit = 0; unit < HIDDEN; unit++) {
    hidden[unit] = Math.max(0, dot(parameters, shape.firstHiddenWeight + unit * INPUT_COUNT, values, 0, INPUT_COUNT));
  }
  for (let output = 0; output < phaseWeights.length; output++) {
    phaseWeights[output] += dot(parameters, shape.firstPhaseWeight + output * HIDDEN, hidden, 0, HIDDEN);
  }
  return { inputs, hidden, phaseWeights };
}

/** A trend that does not ask for the phase inputs has the same amounts in every phase. */
const fixedAmounts = new Map<Trend, number[]>();

function amountsOf(trend: Trend, inputs: PhaseInputs): number[] {
  const [, [, size], amountOf] = trend;
  const amounts =
    fixedAmounts.get(trend) ?? Array.from({ length: size }, (_, index) => SLOPE_GEAR * amountOf(index, inputs));
  if (amountOf.length < 2) fixedAmounts.set(trend, amounts);
  return amounts;
}

/** Visits each trend: the weights from `first` on gain their amounts times the phase weight at `slope`. */
export function forEachTrend(
  shape: Shape,
  inputs: PhaseInputs,
  visit: (first: number, slope: number, amounts: readonly number[]) => void,
): void {
  let slope = shape.firstSlope;
  for (const trend of shape.features.flatMap(({ trends }) => trends ?? [])) {
    visit(shape.firstWeightOf.get(trend[1]) as number, slope++, amountsOf(trend, inputs));
  }
}

export function weightsOf({ shape, parameters }: Model, { inputs, phaseWeights }: Phase): Float32Array {
  const values = new Float32Array(shape.weights.end);
  for (let weight = 1; weight < values.length; weight++) {
    values[weight] = dot(parameters, weight * RANK, phaseWeights, shape.mixOf[weight], RANK);
  }
  forEachTrend(shape, inputs, (first, slope, amounts) => {
    for (let index = 0; index < amounts.length; index++) values[first + index] += phaseWeights[slope] * amounts[index];
  });
  return values;
}
