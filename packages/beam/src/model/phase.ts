// The small network that turns the phase inputs into the weights of one phase.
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
  /** For each trend: the values from `first` on gain these amounts times its slope. */
  readonly trends: readonly (readonly [first: number, amounts: ArrayLike<number>])[];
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
  const { starts, sizes } = shape.values;
  const trends = shape.features
    .flatMap((feature) => feature.trends ?? [])
    .map(
      ([, group, amountsOf]) => [starts.get(group) as number, amountsOf(inputs, sizes.get(group) as number)] as const,
    );
  return { inputs, hidden, phaseWeights, trends };
}

export function valuesOf({ shape, parameters }: Model, { trends, phaseWeights }: Phase): Float32Array {
  const weights = shape.mixOf.map((mix, weight) => weight && dot(parameters, weight * RANK, phaseWeights, mix, RANK));
  const values = new Float32Array(shape.weightOf.map((weight) => weights[weight]));
  trends.forEach(([first, amounts], trend) => {
    const slope = SLOPE_GEAR * phaseWeights[shape.firstSlope + trend];
    for (let index = 0; index < amounts.length; index++) values[first + index] += slope * amounts[index];
  });
  return values;
}
