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

function expandAll(run: Run): void {
  for (let chunk = 0; chunk < run.chunkCount; chunk++) run.evaluator.kernel.expandChunk(chunk);
}

/** A run that is 12 layers into a square board, with its layer expanded. */
function runOn(side: number): Run {
  const kernel = createKernel(createMemory(2 ** 25));
  loadParameters(kernel, parameters);
  const board = shuffledBoard({ height: side, width: side, letters: 26, seed: 1 });
  const run = new Run(new Evaluator(kernel, parameters, frameOf(board)), WIDTH, 1);
  for (expandAll(run); run.history.depth < 12; expandAll(run)) run.advance(WIDTH);
  return run;
}

const [small, large, spare] = [runOn(4), runOn(10), runOn(10)];
const { kernel, frame } = large.evaluator;

await microbench("beam", {
  [`expand ${small.nodeCount} nodes, 4x4`]: () => expandAll(small),
  [`expand ${large.nodeCount} nodes, 10x10`]: () => expandAll(large),
  "full cost in WebAssembly, 10x10": () => kernel.fullCost(kernel.words[NODES >> 2]),
  "full cost in typed arrays, 10x10": () => plainCost(kernel, kernel.words[NODES >> 2]),
  "bake a phase, 10x10": () => spare.evaluator.adaptTo(frame.start),
  "load the parameters": () => loadParameters(spare.evaluator.kernel, parameters),
});
