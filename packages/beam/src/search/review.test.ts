import { shuffledBoard } from "@slidewise/conformance/tools";
import { BLANK, createRandom } from "@slidewise/core";
import { expect, test } from "vitest";
import { frameOf } from "../kernel/frame.ts";
import { createKernel, createMemory } from "../kernel/kernel.ts";
import { NODE_REVIEW } from "../kernel/records.ts";
import { Evaluator, loadModel } from "../model/evaluator.ts";
import { Shape } from "../model/shape.ts";
import { tiles } from "../tiles.ts";
import { parentOfLink } from "./history.ts";
import { Run } from "./run.ts";

const shape = new Shape(tiles.features());
const random = createRandom(1);
const model = {
  shape,
  parameters: Float32Array.from({ length: shape.parameterCount }, () => random(2001) / 4000 - 0.25),
};
const kernel = createKernel(tiles.binary, createMemory(2 ** 24));
loadModel(kernel, model);

const boardOf = (side, seed) => shuffledBoard({ height: side, width: side, letters: 99, seed });
const start = (board) => new Run(tiles, new Evaluator(kernel, model, frameOf(board)), { greatestWidth: 20, seed: 1 });

function reviewsOfLayer(run) {
  kernel.expandChunk(kernel.workbench, 0);
  return Array.from({ length: run.nodeCount }, (_, index) => kernel.words[(run.nodeAt(index) + NODE_REVIEW) >> 2]);
}

test.each([3, 6, 10])("a review finds the same in a board of side %i and in its transpose", (side) => {
  const board = boardOf(side, 1);
  const labels = board.tiles.filter((label) => label !== BLANK).sort((a, b) => a - b);
  const across = (cell) => (cell % side) * side + Math.floor(cell / side);
  const turned = (label) => (label === BLANK ? BLANK : labels[across(labels.indexOf(label))]);
  const run = start(board);
  const { phase } = run.course;
  const [review] = reviewsOfLayer(run);
  const other = start({ ...board, tiles: board.tiles.map((_, cell) => turned(board.tiles[across(cell)])) });
  other.evaluator.bake(phase);
  expect(review).not.toBe(0);
  expect(reviewsOfLayer(other)[0]).toBe(review);
});

test("between reviews, a node keeps what its ancestor's found", () => {
  const run = start(boardOf(6, 2));
  const changed = [];
  for (let before = reviewsOfLayer(run); run.history.depth < 13; ) {
    run.advance(12);
    const inherited = Array.from(run.history.layer(run.history.depth - 1), (link) => before[parentOfLink(link)]);
    before = reviewsOfLayer(run);
    if (String(before) !== String(inherited)) changed.push(run.history.depth);
  }
  expect(changed).toEqual([4, 8, 12]);
});
