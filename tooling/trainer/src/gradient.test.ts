import {
  createKernel,
  createMemory,
  Evaluator,
  frameOf,
  layout,
  loadParameters,
  model,
  Run,
} from "@slidewise/beam/training";
import { createRandom, generateBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { Gradient } from "./gradient.ts";
import { startingParameters } from "./optimiser.ts";

const random = createRandom(1);
const parameters = startingParameters(random).map((value) => value + (random(201) - 100) / 1500);
const frame = frameOf(generateBoard(2, { height: 6, width: 7 }));
const kernel = createKernel(createMemory(2 ** 25));
const evaluator = new Evaluator(kernel, parameters, frame);

loadParameters(kernel, parameters);
const run = new Run(evaluator, 64, 1);
for (kernel.expandChunk(0); run.history.depth < 8; kernel.expandChunk(0)) run.advance(50);
const samples = Array.from({ length: 40 }, (_, index) => ({
  node: kernel.words[layout.NODES >> 2] + index * kernel.words[layout.NODE_BYTES >> 2],
  amount: index < 20 ? 1 : -1,
}));
const gradient = new Gradient(kernel, 2 ** 24);
const phase = evaluator.adaptTo(frame.start);
gradient.addNodes(samples);
gradient.closePhase(evaluator, parameters, phase);
const slopes = gradient.take();

function weightedScore(changed) {
  loadParameters(kernel, changed);
  new Evaluator(kernel, changed, frame).adaptTo(frame.start);
  let sum = 0;
  for (const { node, amount } of samples) {
    kernel.words[(node + layout.NODE_COST) >> 2] = kernel.fullCost(node);
    sum += (amount * kernel.scoreOf(node)) / layout.WEIGHT_ONE / layout.UNIT_ONE;
  }
  return sum;
}

test.each([
  ["factors", model.FACTORS, model.EMBEDDINGS, 0.02],
  ["embeddings", model.EMBEDDINGS, model.HIDDEN_WEIGHTS, 0.004],
  ["hidden weights", model.HIDDEN_WEIGHTS, model.DIAL_WEIGHTS, 0.005],
  ["dial weights", model.DIAL_WEIGHTS, model.DIAL_BIASES, 0.005],
  ["dial biases", model.DIAL_BIASES, model.PARAMETER_COUNT, 0.03],
])("the gradient of the %s predicts how the search's own scores change", (_, first, end, size) => {
  const step = slopes.map((slope, index) => (index >= first && index < end ? Math.sign(slope) * size : 0));
  const predicted = 2 * step.reduce((sum, change, index) => sum + change * slopes[index], 0);
  const [above, below] = [1, -1].map((sign) => weightedScore(parameters.map((value, i) => value + sign * step[i])));
  // Units are rounded to int8 and rectified, so the match is only rough.
  expect((above - below) / predicted).toBeGreaterThan(0.85);
  expect((above - below) / predicted).toBeLessThan(1.15);
});
