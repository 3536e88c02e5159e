import { shuffledBoard } from "@slidewise/conformance/tools";
import { createRandom } from "@slidewise/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Evaluator, loadParameters } from "./evaluator.ts";
import { frameOf } from "./frame.ts";
import { createKernel, createMemory } from "./kernel.ts";
import * as L from "./layout.ts";
import { PARAMETER_COUNT } from "./model.ts";
import { Run } from "./run.ts";
import { plainCost } from "./testing/plain-cost.ts";

// Random parameters give every term a weight, so that no mistake hides behind a zero.
const random = createRandom(1);
const parameters = Float32Array.from({ length: PARAMETER_COUNT }, () => (random(2001) - 1000) / 4000);
const side = fc.integer({ min: 2, max: 10 });

function forAllNodes(letters, holds) {
  const boards = fc.record({ height: side, width: side, letters, seed: fc.nat() });
  const property = fc.property(boards, (recipe) => {
    const kernel = createKernel(createMemory(2 ** 23));
    const { words } = kernel;
    loadParameters(kernel, parameters);
    const run = new Run(new Evaluator(kernel, parameters, frameOf(shuffledBoard(recipe))), 20, 1);
    for (let depth = 0; depth < 25 && run.nodeCount > 0; depth++) {
      kernel.expandChunk(0);
      for (let index = 0; index < run.nodeCount; index++) {
        const node = words[L.NODES >> 2] + index * words[L.NODE_BYTES >> 2];
        holds(kernel, node, words[L.SURVIVORS >> 2] + index * L.CHILD_BYTES);
      }
      if (run.advance(12)) break;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
}

test("the cost that slides and trades keep up equals the full one, and a plain sum of the terms", () => {
  forAllNodes(fc.constantFrom(1, 2, 5, 26, 99), (kernel, node) => {
    const cost = kernel.words[(node + L.NODE_COST) >> 2];
    expect([kernel.fullCost(node), plainCost(kernel, node)]).toEqual([cost, cost]);
  });
}, 60_000);

test("with no twins to trade, a node scores what it scored as a child", () => {
  forAllNodes(fc.constant(99), (kernel, node, child) => {
    if (!kernel.words[L.RESCORE >> 2]) expect(kernel.scoreOf(node)).toBe(kernel.words[(child + L.CHILD_SCORE) >> 2]);
  });
}, 60_000);
