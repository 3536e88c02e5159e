import { shuffledBoard } from "@slidewise/conformance/tools";
import { createMemory, timeBudget } from "@slidewise/core";
import { microbench } from "@slidewise/microbench";
import { frameOf } from "./kernel/frame.ts";
import { createKernel } from "./kernel/kernel.ts";
import { Evaluator, loadModel } from "./model/evaluator.ts";
import { drive } from "./search/drive.ts";
import { BeamRun } from "./search/run.ts";
import type { MetricSettings } from "./search/settings.ts";
import { modelOf } from "./search/workspace.ts";
import { slides } from "./slides.ts";
import { tiles } from "./tiles.ts";

const WIDTH = 4096;

function evaluatorOn(settings: MetricSettings, side: number): Evaluator {
  const kernel = createKernel(settings.binary, createMemory(2 ** 25));
  const board = shuffledBoard({ height: side, width: side, letters: settings === tiles ? 99 : 26, seed: 1 });
  loadModel(kernel, modelOf(settings));
  return new Evaluator(kernel, modelOf(settings), frameOf(settings.grid, board));
}

/** A case that solves a square board. One layer over and over would flatter the memo of blocks. */
function wholeRun(settings: MetricSettings, side: number): Record<string, () => number> {
  const evaluator = evaluatorOn(settings, side);
  const solve = (): number => {
    const run = new BeamRun(settings, evaluator, { greatestWidth: WIDTH, seed: 1 });
    let nodes = 0;
    const width = (): number => {
      nodes += run.nodeCount;
      return WIDTH;
    };
    Array.from(drive(run, { budget: timeBudget(Infinity), width, shouldStop: () => false }));
    return nodes;
  };
  return { [`a run of ${solve()} nodes, ${side}x${side} in ${settings.metric}`]: solve };
}

const large = evaluatorOn(slides, 10);
const { phase } = new BeamRun(slides, large, { greatestWidth: 1, seed: 1 }).tracker;

await microbench("beam", {
  ...wholeRun(slides, 4),
  ...wholeRun(slides, 10),
  ...wholeRun(tiles, 7),
  "bake a phase, 10x10": () => large.bake(phase),
  "load the model": () => loadModel(large.kernel, modelOf(slides)),
});
