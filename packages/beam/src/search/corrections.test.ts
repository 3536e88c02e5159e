import { shuffledBoard } from "@slidewise/conformance/tools";
import { createMemory } from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { frameOf } from "../kernel/frame.ts";
import { createKernel } from "../kernel/kernel.ts";
import { CHUNK_BYTES, CHUNKS, HOPELESS_CHILD, NO_LIMIT, SURVIVORS } from "../kernel/layout.ts";
import { CHILD_BYTES, CHILD_LINK, CHILD_SCORE, CHUNK_END, CHUNK_HEADER, CORRECTION_SHIFT } from "../kernel/records.ts";
import { Evaluator, loadModel } from "../model/evaluator.ts";
import { slides } from "../slides.ts";
import { tiles } from "../tiles.ts";
import { BeamRun } from "./run.ts";
import { modelOf } from "./workspace.ts";

const WIDTH = 4000;
const correctionsIn = (score) => (score << (32 - CORRECTION_SHIFT)) >> (32 - CORRECTION_SHIFT);
const withoutCorrections = (score) => (score >> CORRECTION_SHIFT) - correctionsIn(score);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const variance = (values) => mean(values.map((value) => value * value)) - mean(values) ** 2;

describe.each([slides, tiles])("well into a phase in $metric", (settings) => {
  const kernel = createKernel(settings.binary, createMemory(2 ** 25));
  const { words } = kernel;
  loadModel(kernel, modelOf(settings));
  const board = shuffledBoard({ height: 7, width: 7, letters: 99, seed: 1 });
  const run = new BeamRun(settings, new Evaluator(kernel, modelOf(settings), frameOf(settings.grid, board)), {
    greatestWidth: WIDTH,
    seed: 1,
  });

  /** Expands the layer, and returns the scores of its children by their links. */
  function expand() {
    const children = new Map();
    for (let number = 0; number < run.chunkCount; number++) {
      kernel.expandChunk(kernel.scratch, number);
      const chunk = words[CHUNKS >> 2] + number * words[CHUNK_BYTES >> 2];
      for (let child = chunk + CHUNK_HEADER; child < words[(chunk + CHUNK_END) >> 2]; child += CHILD_BYTES) {
        children.set(words[(child + CHILD_LINK) >> 2], words[(child + CHILD_SCORE) >> 2]);
      }
    }
    return children;
  }

  for (let layers = 0; layers < 8 || run.history.depth < 20; ) {
    const { phase } = run.tracker;
    expand();
    run.advance(WIDTH);
    layers = run.tracker.phase === phase ? layers + 1 : 0;
  }
  const scored = expand();
  words[HOPELESS_CHILD >> 2] = NO_LIMIT;
  const all = expand();

  test("guesses spare many children their score, and hardly any of the best", () => {
    const best = [...all].sort(([, a], [, b]) => a - b).slice(0, WIDTH / 4);
    expect(scored.size).toBeLessThan(0.75 * all.size);
    expect(best.filter(([link]) => scored.has(link)).length).toBeGreaterThan(0.98 * best.length);
  });

  test("a node's corrections bring its score nearer to its best child's", () => {
    const bestChild = Array(run.nodeCount).fill(Infinity);
    for (const [link, score] of all) {
      bestChild[run.history.parentOf(link)] = Math.min(
        bestChild[run.history.parentOf(link)],
        score >> CORRECTION_SHIFT,
      );
    }
    const scoreOf = (index) => words[(words[SURVIVORS >> 2] + index * CHILD_BYTES + CHILD_SCORE) >> 2];
    const misses = bestChild.map((best, index) => best - (scoreOf(index) >> CORRECTION_SHIFT));
    const plainMisses = bestChild.map((best, index) => best - withoutCorrections(scoreOf(index)));
    expect(variance(misses)).toBeLessThan(0.9 * variance(plainMisses));
  });
});
