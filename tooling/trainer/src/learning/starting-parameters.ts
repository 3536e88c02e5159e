import { HIDDEN, type Shape, SLOPE_GEAR } from "@slidewise/beam/training";
import type { Random } from "@slidewise/core";

/** Distance to the power 1.4 and a charge for parted neighbours: enough for an untrained beam to solve small boards. */
const STARTING_SLOPES: Readonly<Record<string, number>> = {
  "shift.power": 0.25,
  "neighbours.rows": 0.12,
  "neighbours.columns": 0.12,
  "parity.root": 0.1,
};

const STARTING_GAIN = 0.3;

/** Random networks that say almost nothing yet, over the starting slopes. */
export function startingParameters(shape: Shape, random: Random): Float32Array {
  const parameters = new Float32Array(shape.parameterCount);
  const scatter = (first: number, count: number, size: number): void => {
    for (let index = first; index < first + count; index++) parameters[index] = (random(2001) / 1000 - 1) * size;
  };
  scatter(shape.firstEmbedding, shape.firstStaticWeight - shape.firstEmbedding, 0.1);
  scatter(shape.firstHiddenWeight, shape.firstPhaseWeight - shape.firstHiddenWeight, 0.35);
  for (const [name, size] of shape.phaseWeights.sizes) {
    const first = shape.phaseWeights.starts.get(name) as number;
    const biases = shape.firstPhaseBias + first;
    const isMix = first < shape.firstSlope;
    scatter(shape.firstPhaseWeight + first * HIDDEN, size * HIDDEN, isMix ? 0.2 : 0.02);
    if (isMix) scatter(biases, size, 0.4);
    else if (name in STARTING_SLOPES) parameters[biases] = STARTING_SLOPES[name] / SLOPE_GEAR;
    else if (name.endsWith(".GAINS")) parameters.fill(STARTING_GAIN, biases, biases + size);
    else if (name.endsWith(".OUTPUT_WEIGHTS"))
      for (let i = 0; i < size; i++) parameters[biases + i] = i % 2 ? 0.1 : -0.1;
  }
  return parameters;
}
