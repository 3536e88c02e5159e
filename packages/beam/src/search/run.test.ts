import { shuffledBoard } from "@slidewise/conformance/tools";
import { createRandom } from "@slidewise/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frameOf } from "../kernel/frame.ts";
import { createKernel, createMemory } from "../kernel/kernel.ts";
import { RESCORE } from "../kernel/layout.ts";
import { NODE_COST } from "../kernel/records.ts";
import { Evaluator, loadModel } from "../model/evaluator.ts";
import { Shape } from "../model/shape.ts";
import { slides } from "../slides.ts";
import { tiles } from "../tiles.ts";
import { Run } from "./run.ts";

const side = fc.integer({ min: 2, max: 10 });
const boards = fc.record({ height: side, width: side, letters: fc.constantFrom(1, 2, 5, 26, 99), seed: fc.nat() });

describe.each([slides, tiles])("in $metric", (game) => {
  const shape = new Shape(game.features());
  // Random parameters give every term a weight, so that no mistake hides behind a zero.
  const random = createRandom(1);
  const model = {
    shape,
    parameters: Float32Array.from({ length: shape.parameterCount }, () => random(2001) / 4000 - 0.25),
  };
  const kernel = createKernel(game.binary, createMemory(2 ** 24));
  loadModel(kernel, model);

  function costsOfLayer(run, rescore) {
    kernel.words[RESCORE >> 2] = rescore;
    kernel.expandChunk(kernel.workbench, 0);
    return Array.from({ length: run.nodeCount }, (_, index) => kernel.words[(run.nodeAt(index) + NODE_COST) >> 2]);
  }

  test("the cost that moves and trades keep up equals the full one, board after board in one kernel", () => {
    const property = fc.property(boards, (recipe) => {
      const evaluator = new Evaluator(kernel, model, frameOf(shuffledBoard(recipe)));
      const run = new Run(game, evaluator, { greatestWidth: 20, seed: 1 });
      for (let depth = 0; depth < 25 && run.nodeCount > 0; depth++) {
        const asked = kernel.words[RESCORE >> 2];
        const full = costsOfLayer(run, 1);
        expect(costsOfLayer(run, asked)).toEqual(full);
        if (run.advance(12)) break;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  }, 60_000);

  test("the binary was compiled for today's list of features", () => {
    expect(game.binary).toMatchObject({ tablesEnd: shape.memory.end, threadBytes: shape.thread.end });
  });
});
