import { model, STARTING_SLOPES } from "@slidewise/beam/training";
import type { Random } from "@slidewise/core";

/** Random networks that say almost nothing yet, over the starting slopes. */
export function startingParameters(random: Random): Float32Array {
  const parameters = new Float32Array(model.PARAMETER_COUNT);
  const scatter = (first: number, end: number, size: number): void => {
    for (let index = first; index < end; index++) parameters[index] = (random(2001) / 1000 - 1) * size;
  };
  scatter(model.EMBEDDINGS, model.HIDDEN_WEIGHTS, 0.1);
  scatter(model.HIDDEN_WEIGHTS, model.DIAL_WEIGHTS, 0.35);
  scatter(model.DIAL_WEIGHTS, model.DIAL_BIASES, 0.02);
  scatter(model.DIAL_WEIGHTS + model.MIXES * model.HIDDEN, model.DIAL_WEIGHTS + model.SLOPES * model.HIDDEN, 0.2);
  scatter(model.DIAL_BIASES + model.MIXES, model.DIAL_BIASES + model.SLOPES, 0.4);
  parameters.fill(0, model.DIAL_WEIGHTS + model.EDGE_OUTPUTS * model.HIDDEN, model.DIAL_BIASES);
  for (let detector = 0; detector < model.DETECTOR_COUNT; detector++) {
    parameters[model.DIAL_BIASES + model.DETECTOR_OUTPUTS + detector] = detector % 2 ? 0.1 : -0.1;
  }
  STARTING_SLOPES.forEach((slope, trend) => {
    parameters[model.DIAL_BIASES + model.SLOPES + trend] = slope / model.SLOPE_GEAR;
  });
  return parameters;
}

/** Decay keeps the units clear of the limits of int8, and the weights cheap to store. */
const SECTIONS = [
  { first: model.FACTORS, end: model.EMBEDDINGS, pace: 1, decay: 0.03 },
  { first: model.EMBEDDINGS, end: model.HIDDEN_WEIGHTS, pace: 2.5, decay: 0.02 },
  { first: model.HIDDEN_WEIGHTS, end: model.DIAL_WEIGHTS, pace: 0.7, decay: 0.02 },
  { first: model.DIAL_WEIGHTS, end: model.DIAL_BIASES, pace: 0.2, decay: 0.05 },
  { first: model.DIAL_BIASES, end: model.PARAMETER_COUNT, pace: 0.7, decay: 0 },
];
const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.998;

/** Adam with weight decay. Each thread has its own, and all write the shared parameters without locks. */
export class Optimiser {
  private readonly mean = new Float32Array(model.PARAMETER_COUNT);
  private readonly square = new Float32Array(model.PARAMETER_COUNT);
  private steps = 0;

  step(parameters: Float32Array, gradient: Float32Array, rate: number): void {
    const { mean, square } = this;
    this.steps++;
    const unbiased = rate * Math.sqrt(1 - SQUARE_MEMORY ** this.steps) * Math.min(1, this.steps / 30);
    for (const { first, end, pace, decay } of SECTIONS) {
      const stride = unbiased * pace;
      const kept = 1 - stride * decay;
      for (let index = first; index < end; index++) {
        const slope = gradient[index];
        // The tiny constants keep idle entries from decaying into subnormal numbers, which are slow.
        mean[index] = MEAN_MEMORY * mean[index] + (1 - MEAN_MEMORY) * slope + 1e-20;
        square[index] = SQUARE_MEMORY * square[index] + (1 - SQUARE_MEMORY) * slope * slope + 1e-20;
        parameters[index] = parameters[index] * kept - (stride * mean[index]) / Math.sqrt(square[index] + 0.01);
      }
    }
  }
}
