import type { Model } from "@slidewise/beam/training";

/**
 * For each section of the parameters. Decay keeps the units clear of the limits of int8, and the weights cheap to store.
 * Below the floor, a squared slope no longer lengthens the step, so a weight that is seldom read does not follow its noise.
 */
const SECTIONS = [
  { end: "firstEmbedding", pace: 1, decay: 0.03, floor: 0.01 },
  { end: "firstStaticWeight", pace: 2.5, decay: 0.02, floor: 0.01 },
  { end: "firstHiddenWeight", pace: 6, decay: 0.01, floor: 1.5 },
  { end: "firstPhaseWeight", pace: 0.7, decay: 0.02, floor: 0.01 },
  { end: "firstPhaseBias", pace: 0.2, decay: 0.05, floor: 0.01 },
  { end: "parameterCount", pace: 0.7, decay: 0, floor: 0.01 },
] as const;
const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.998;

/** Adam with weight decay. Each thread has its own, and all write the shared parameters without locks. */
export class Optimiser {
  private readonly model: Model;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private steps = 0;

  constructor(model: Model) {
    this.model = model;
    this.mean = new Float32Array(model.parameters.length);
    this.square = new Float32Array(model.parameters.length);
  }

  step(gradient: Float32Array, rate: number): void {
    const { shape, parameters } = this.model;
    const { mean, square } = this;
    this.steps++;
    const unbiased = rate * Math.sqrt(1 - SQUARE_MEMORY ** this.steps) * Math.min(1, this.steps / 30);
    let index = 0;
    for (const { end, pace, decay, floor } of SECTIONS) {
      const stride = unbiased * pace;
      const kept = 1 - stride * decay;
      for (const last = shape[end]; index < last; index++) {
        const slope = gradient[index];
        // The tiny constants keep idle entries from decaying into subnormal numbers, which are slow.
        mean[index] = MEAN_MEMORY * mean[index] + (1 - MEAN_MEMORY) * slope + 1e-20;
        square[index] = SQUARE_MEMORY * square[index] + (1 - SQUARE_MEMORY) * slope * slope + 1e-20;
        parameters[index] = parameters[index] * kept - (stride * mean[index]) / Math.sqrt(square[index] + floor);
      }
    }
  }
}
