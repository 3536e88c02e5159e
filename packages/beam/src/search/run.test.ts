import { shuffledBoard } from "@slidewise/conformance/tools";
import { BLANK, createMemory, createRandom, standardForm } from "@slidewise/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frameOf } from "../kernel/frame.ts";
import { createKernel } from "../kernel/kernel.ts";
import { HOPELESS_CHILD, RESCORE, TRAIL_COST } from "../kernel/layout.ts";
import { NODE_COST, NODE_PERIODIC_COST, SCORE_ONE } from "../kernel/records.ts";
import { Evaluator, loadModel } from "../model/evaluator.ts";
import { HIDDEN, RANK } from "../model/shape.ts";
import { slides } from "../slides.ts";
import { tiles } from "../tiles.ts";
import { wideSlides, wideTiles } from "../wide.ts";
import { BeamRun } from "./run.ts";
import { shapeOf } from "./settings.ts";

function boardsFor({ grid }) {
  const side = fc.integer({ min: 2, max: grid.longestSide });
  const letters = fc.constantFrom(1, 2, 5, 26, 99, 200, 1023);
  return fc.record({ height: side, width: side, letters, goal: fc.constantFrom("sorted", "any"), seed: fc.nat() });
}

const boardOf = (side, seed) => shuffledBoard({ height: side, width: side, letters: 99, seed });

/** Random parameters give every term a weight, so that no mistake hides behind a zero. */
function withRandomModel(settings, change = () => {}) {
  const shape = shapeOf(settings);
  const random = createRandom(1);
  const model = {
    shape,
    parameters: Float32Array.from({ length: shape.parameterCount }, () => random(2001) / 4000 - 0.25),
  };
  change(model);
  const kernel = createKernel(settings.binary, createMemory(2 ** 24));
  loadModel(kernel, model);
  const start = (board) =>
    new BeamRun(settings, new Evaluator(kernel, model, frameOf(settings.grid, board)), { greatestWidth: 20, seed: 1 });
  return { shape, kernel, start };
}

describe.each([slides, tiles, wideSlides, wideTiles])("in $metric to side $grid.longestSide", (settings) => {
  const { shape, kernel, start } = withRandomModel(settings);

  function costsOfLayer(run, rescore) {
    kernel.words[RESCORE >> 2] = rescore;
    kernel.expandChunk(kernel.scratch, 0);
    return Array.from({ length: run.nodeCount }, (_, index) => kernel.words[(run.nodeAt(index) + NODE_COST) >> 2]);
  }

  test("the cost that moves and trades keep up equals the full one, board after board in one kernel", () => {
    const property = fc.property(boardsFor(settings), (recipe) => {
      const run = start(standardForm(shuffledBoard(recipe), { anyBlank: true }).board);
      kernel.words[TRAIL_COST >> 2] = 1000;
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
    expect(settings.binary).toMatchObject({ tablesEnd: shape.memory.end, threadBytes: shape.thread.end });
  });
});

test.each([3, 6, 10])("in tiles, a board of side %i and its transpose agree in all but the terms by axis", (side) => {
  const { kernel, start } = withRandomModel(tiles, ({ shape, parameters }) => {
    const cornerPairs = shape.weights.starts.get("cornerPairs.PAIR");
    parameters.fill(0, 0, RANK * cornerPairs);
    for (
      let phaseWeight = shape.firstSlope;
      phaseWeight < shape.phaseWeights.starts.get("blocks.BIAS_WEIGHTS");
      phaseWeight++
    ) {
      parameters.fill(
        0,
        shape.firstPhaseWeight + phaseWeight * HIDDEN,
        shape.firstPhaseWeight + (phaseWeight + 1) * HIDDEN,
      );
      parameters[shape.firstPhaseBias + phaseWeight] = 0;
    }
  });
  const board = boardOf(side, 1);
  const labels = board.tiles.filter((label) => label !== BLANK).sort((a, b) => a - b);
  const across = (cell) => (cell % side) * side + Math.floor(cell / side);
  const turned = (label) => (label === BLANK ? BLANK : labels[across(labels.indexOf(label))]);
  const transpose = { ...board, tiles: board.tiles.map((_, cell) => turned(board.tiles[across(cell)])) };
  const { phase } = start(board).tracker;
  const [plain, other] = [board, transpose].map((each) => {
    const run = start(each);
    run.evaluator.bake(phase);
    kernel.expandChunk(kernel.scratch, 0);
    return [NODE_COST, NODE_PERIODIC_COST].map((field) => kernel.words[(run.nodeAt(0) + field) >> 2]);
  });
  expect(plain).not.toContain(0);
  expect(other).toEqual(plain);
});

test.each([
  ["slides", slides, wideSlides],
  ["tiles", tiles, wideTiles],
])(
  "in %s, the wide binary scores a small board as the narrow one does, but for rounding",
  (_, ...both) => {
    const kernels = both.map((settings) => withRandomModel(settings));
    const property = fc.property(boardsFor(both[0]), (recipe) => {
      const [narrow, wide] = kernels.map(({ kernel, start }) => {
        const run = start(standardForm(shuffledBoard(recipe), { anyBlank: true }).board);
        kernel.expandChunk(kernel.scratch, 0);
        const [cost, periodic] = [NODE_COST, NODE_PERIODIC_COST].map(
          (field) => kernel.words[(run.nodeAt(0) + field) >> 2],
        );
        return (cost + periodic) / SCORE_ONE;
      });
      expect(Math.abs(wide - narrow)).toBeLessThan(0.02 * recipe.height * recipe.width);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  },
  60_000,
);

test("a cut-off that drops every child is lifted, and the layer then has children", () => {
  const { kernel, start } = withRandomModel(slides);
  const run = start(boardOf(6, 1));
  kernel.words[HOPELESS_CHILD >> 2] = -(2 ** 30);
  const lifts = [0, 1].map(() => {
    kernel.expandChunk(kernel.scratch, 0);
    return run.liftsCutOff();
  });
  run.advance(12);
  expect([...lifts, run.nodeCount > 0]).toEqual([true, false, true]);
});

describe("periodic evaluations", () => {
  const { kernel, start } = withRandomModel(tiles);

  function periodicCostsOfLayer(run) {
    kernel.expandChunk(kernel.scratch, 0);
    return Array.from(
      { length: run.nodeCount },
      (_, index) => kernel.words[(run.nodeAt(index) + NODE_PERIODIC_COST) >> 2],
    );
  }

  test("between periodic evaluations, a node keeps what its ancestor's found", () => {
    const run = start(boardOf(6, 2));
    const changed = [];
    for (let before = periodicCostsOfLayer(run); run.history.depth < 13; ) {
      run.advance(12);
      const inherited = Array.from(
        run.history.layer(run.history.depth - 1),
        (link) => before[run.history.parentOf(link)],
      );
      before = periodicCostsOfLayer(run);
      if (String(before) !== String(inherited)) changed.push(run.history.depth);
    }
    expect(changed).toEqual([4, 8, 12]);
  });
});
