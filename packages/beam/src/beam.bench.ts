import { shuffledBoard } from "@slidewise/conformance/tools";
import { microbench } from "@slidewise/microbench";
import { Evaluator, loadParameters } from "./evaluator.ts";
import { frameOf } from "./frame.ts";
import { bytesOfBase64, createKernel, createMemory } from "./kernel.ts";
import { NODES } from "./layout.ts";
import { Run } from "./run.ts";
import { plainCost } from "./testing/plain-cost.ts";
import { WEIGHTS_BASE64 } from "./weights.generated.ts";
import { unpackWeights } from "./weights.ts";

const WIDTH = 4096;
const parameters = unpackWeights(bytesOfBase64(WEIGHTS_BASE64));

function evaluatorOn(side: number): Evaluator {
  const kernel = createKernel(createMemory(2 ** 25));
  loadParameters(kernel, parameters);
  return new Evaluator(kernel, parameters, frameOf(shuffledBoard({ height: side, width: side, letters: 26, seed: 1 })));
}

/** Solves a square board, and returns the positions scored. One layer over and over would flatter the memo of blocks. */
function wholeRun(evaluator: Evaluator): number {
  const run = new Run(evaluator, WIDTH, 1);
  let nodes = 0;
  do {
    nodes += run.nodeCount;
    for (let chunk = 0; chunk < run.chunkCount; chunk++) evaluator.kernel.expandChunk(chunk);
  } while (!run.advance(WIDTH) && run.nodeCount);
  return nodes * (evaluator.frame.width - 1);
}

const [small, large] = [evaluatorOn(4), evaluatorOn(10)];
const { kernel, frame } = large;

await microbench("beam", {
  [`a run of ${wholeRun(small)} positions, 4x4`]: () => wholeRun(small),
  [`a run of ${wholeRun(large)} positions, 10x10`]: () => wholeRun(large),
  "full cost in WebAssembly, 10x10": () => kernel.fullCost(kernel.words[NODES >> 2]),
  "full cost in typed arrays, 10x10": () => plainCost(kernel, kernel.words[NODES >> 2]),
  "bake a phase, 10x10": () => large.adaptTo(frame.start),
  "load the parameters": () => loadParameters(kernel, parameters),
});
