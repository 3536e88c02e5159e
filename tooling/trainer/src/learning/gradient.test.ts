import {
  BeamRun,
  createKernel,
  createMemory,
  Evaluator,
  frameOf,
  loadModel,
  NODE_PERIODIC_COST,
  SCORE_ONE,
  shapeOf,
} from "@slidewise/beam/training";
import { createRandom, generateBoard } from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { SEARCH_BYTES, sumsOf } from "../kernels/sums.ts";
import { SETTINGS } from "../settings.ts";
import { Gradient } from "./gradient.ts";
import { startingParameters } from "./starting-parameters.ts";

const NODES = 40;
const amountOf = (index) => (index < NODES / 2 ? 1 : -1);

describe.each(Object.values(SETTINGS).flat())("in $metric to side $grid.longestSide", (settings) => {
  const random = createRandom(1);
  const shape = shapeOf(settings);
  const parameters = startingParameters(shape, random).map((value) => value + (random(201) - 100) / 1500);
  const model = { shape, parameters };
  // Distinct tiles make no trades, so other parameters leave the nodes as they are.
  const frame = frameOf(
    settings.grid,
    generateBoard(2, {
      ...(settings.grid.longestSide > 10 ? { height: 4, width: 13 } : { height: 6, width: 7 }),
      alphabet: "distinct",
    }),
  );
  const kernel = createKernel(settings.binary, createMemory(sumsOf(shape).end + 2 ** 16));
  const gradient = new Gradient(kernel, settings, model);
  const expand = () => kernel.expandChunk(kernel.scratch, 0);

  loadModel(kernel, model);
  const evaluator = new Evaluator(kernel, model, frame);
  const run = new BeamRun(settings, evaluator, { greatestWidth: 64, seed: 1, stretch: [kernel.arena, SEARCH_BYTES] });
  for (expand(); run.history.depth < 16; expand()) run.advance(54);
  const phase = evaluator.adaptTo(run.nodeAt(0));
  for (let index = 0; index < NODES; index++) {
    gradient.addNode(run.nodeAt(index), amountOf(index));
    if (run.isPeriodic) gradient.addPeriodicCost(run.nodeAt(index), amountOf(index));
  }
  gradient.closePhase(phase);
  const slopes = gradient.take();

  function weightedScore(changed) {
    loadModel(kernel, { shape, parameters: changed });
    new Evaluator(kernel, { shape, parameters: changed }, frame).adaptTo(run.nodeAt(0));
    run.rescore();
    expand();
    let sum = 0;
    for (let index = 0; index < NODES; index++) {
      const node = run.nodeAt(index);
      sum += amountOf(index) * (gradient.scoreOf(node) + kernel.words[(node + NODE_PERIODIC_COST) >> 2]);
    }
    return sum / SCORE_ONE;
  }

  const embeddings = [...shape.embeddings.sizes].map(([name, size]) => {
    const first = shape.firstEmbedding + shape.embeddings.starts.get(name);
    return [name, first, first + size, name.endsWith("STATIC_WEIGHTS") ? 0.1 : 0.008];
  });

  test.each([
    ["factors", 0, shape.firstEmbedding, 0.02],
    ...embeddings,
    ["hidden weights", shape.firstHiddenWeight, shape.firstPhaseWeight, 0.01],
    ["phase weights", shape.firstPhaseWeight, shape.firstPhaseBias, 0.005],
    ["phase biases", shape.firstPhaseBias, shape.parameterCount, 0.03],
  ])("the gradient of the %s predicts how the search's own scores change", (_, first, end, size) => {
    const step = slopes.map((slope, index) => (index >= first && index < end ? Math.sign(slope) * size : 0));
    const predicted = 2 * step.reduce((sum, change, index) => sum + change * slopes[index], 0);
    const [above, below] = [1, -1].map((sign) => weightedScore(parameters.map((value, i) => value + sign * step[i])));
    // Units are rounded to int8 and rectified, so the match is only rough.
    expect((above - below) / predicted).toBeGreaterThan(0.85);
    expect((above - below) / predicted).toBeLessThan(1.15);
  });
});
